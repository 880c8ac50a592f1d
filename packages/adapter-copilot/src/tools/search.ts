import { type CallDecoders, callDecoder, optionalArgument } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

const args = z.object({ pattern: z.string(), output_mode: optionalArgument(z.string()) });

const search = callDecoder(args, ({ pattern, output_mode: mode = "files_with_matches" }) => ({
  tool: mode === "files_with_matches" ? "list" : "search",
  input: { pattern },
}));

/** Some models are offered the tool as `rg`. */
export const searchTools: CallDecoders = { grep: search, rg: search };

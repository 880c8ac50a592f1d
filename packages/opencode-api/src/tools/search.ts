import { type CallDecoders, callDecoder, optionalArgument } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

const args = z.object({ pattern: z.string(), path: optionalArgument(z.string()) });

export const searchTools: CallDecoders = {
  grep: callDecoder(args, (input) => ({ tool: "search", input })),
};

import { type CallDecoders, callDecoder } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

export const listTools: CallDecoders = {
  glob: callDecoder(z.object({ pattern: z.string() }), (input) => ({ tool: "list", input })),
};

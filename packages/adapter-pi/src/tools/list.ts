import { type CallDecoders, callDecoder, optionalArgument } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

const path = optionalArgument(z.string());

export const listTools: CallDecoders = {
  find: callDecoder(z.object({ pattern: z.string(), path }), (input) => ({ tool: "list", input })),
  ls: callDecoder(z.object({ path }), (input) => ({ tool: "list", input })),
};

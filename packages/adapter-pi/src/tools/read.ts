import { type CallDecoders, callDecoder, optionalArgument } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

const args = z.object({ path: z.string(), offset: optionalArgument(z.number()), limit: optionalArgument(z.number()) });

export const readTools: CallDecoders = {
  read: callDecoder(args, (input) => ({ tool: "read", input, numbered: false })),
};

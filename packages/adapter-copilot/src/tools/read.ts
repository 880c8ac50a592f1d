import { type CallDecoders, callDecoder, optionalArgument } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

/** The range is its first and last line, and -1 stands for the file's end. */
const args = z.object({ path: z.string(), view_range: optionalArgument(z.tuple([z.number(), z.number()])) });

export const readTools: CallDecoders = {
  view: callDecoder(args, ({ path, view_range: [first, last] = [1, -1] }) => ({
    tool: "read",
    numbered: false,
    input: { path, offset: first, limit: last < 0 ? undefined : last - first + 1 },
  })),
};

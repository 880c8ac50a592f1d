/** The answers to these pass through. What the agent wrote in them is something that a later read can refer to. */
import { type CallDecoders, callDecoder } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

const editArgs = z.object({ path: z.string(), edits: z.array(z.object({ oldText: z.string(), newText: z.string() })) });

export const changeTools: CallDecoders = {
  write: callDecoder(z.object({ path: z.string(), content: z.string() }), (input) => ({ tool: "write", input })),
  edit: callDecoder(editArgs, ({ path, edits }) => ({
    tool: "edit",
    input: { path, edits: edits.map(({ oldText, newText }) => ({ old: oldText, new: newText })) },
  })),
};

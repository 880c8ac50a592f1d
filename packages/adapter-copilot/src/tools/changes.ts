/** The answers to these pass through. They are read to notice a marker of tof's that the agent copies into a file. */
import { type CallDecoders, callDecoder } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

const createArgs = z.object({ path: z.string(), file_text: z.string() });
const editArgs = z.object({ path: z.string(), old_str: z.string(), new_str: z.string() });

export const changeTools: CallDecoders = {
  create: callDecoder(createArgs, ({ path, file_text: content }) => ({ tool: "write", input: { path, content } })),
  edit: callDecoder(editArgs, ({ path, old_str, new_str }) => ({
    tool: "edit",
    input: { path, edits: [{ old: old_str, new: new_str }] },
  })),
  apply_patch: callDecoder(z.string(), (patch) => ({ tool: "edit", input: { patch } })),
};

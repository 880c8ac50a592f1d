/** The answers to these pass through. What the agent wrote in them is something that a later read can refer to. */
import { type CallDecoders, callDecoder } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { filePath } from "./file-path.ts";

const writeArgs = z.intersection(filePath, z.object({ content: z.string() }));
const editArgs = z.intersection(filePath, z.object({ oldString: z.string(), newString: z.string() }));

const patch = callDecoder(z.object({ patchText: z.string() }), ({ patchText }) => ({
  tool: "edit",
  input: { patch: patchText },
}));

export const changeTools: CallDecoders = {
  write: callDecoder(writeArgs, (input) => ({ tool: "write", input })),
  edit: callDecoder(editArgs, ({ path, oldString, newString }) => ({
    tool: "edit",
    input: { path, edits: [{ old: oldString, new: newString }] },
  })),
  apply_patch: patch,
  patch,
};

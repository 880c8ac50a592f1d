/** Answers to these are never shortened. What the agent wrote is decoded because a later read may refer to it. */
import { callDecoder } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

const file = { file_path: z.string() };
const change = z.object({ old_string: z.string(), new_string: z.string() });

const editOf = ({ old_string, new_string }: z.infer<typeof change>) => ({ old: old_string, new: new_string });

export const decodeWrite = callDecoder(z.object({ ...file, content: z.string() }), ({ file_path: path, content }) => ({
  tool: "write",
  input: { path, content },
}));

export const decodeEdit = callDecoder(z.extend(change, file), (args) => ({
  tool: "edit",
  input: { path: args.file_path, edits: [editOf(args)] },
}));

export const decodeMultiEdit = callDecoder(z.object({ ...file, edits: z.array(change) }), (args) => ({
  tool: "edit",
  input: { path: args.file_path, edits: args.edits.map(editOf) },
}));

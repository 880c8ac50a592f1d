import { type Node, parseTree } from "jsonc-parser";

import { outlineOf } from "./json-bytes.ts";

export interface Change {
  path: readonly string[];
  value: unknown;
}

interface Splice {
  start: number;
  end: number;
  text: string;
}

/**
 * Sets fields in each message of a valid frame, and keeps every other byte. Parsing and printing the frame again
 * would round large numbers, such as a 64-bit request id. No change may lie within another, or create its parent.
 */
export function setFields(frame: Buffer, changesByMessage: readonly (readonly Change[])[]): Buffer {
  const root = parseTree(outlineOf(frame));
  const messages = root?.type === "array" ? root.children : [root];
  const splices = changesByMessage.flatMap((changes, at) => {
    const node = messages?.[at];
    return node ? changes.flatMap(({ path, value }) => spliceFor(node, path, value) ?? []) : [];
  });
  const parts: Buffer[] = [];
  let copied = 0;
  for (const { start, end, text } of splices.sort((a, b) => a.start - b.start)) {
    parts.push(frame.subarray(copied, start), Buffer.from(text));
    copied = end;
  }
  return Buffer.concat([...parts, frame.subarray(copied)]);
}

/** Nothing, if the path runs through a value that is not an object: that value is not ours to overwrite. */
function spliceFor(node: Node, path: readonly string[], value: unknown): Splice | undefined {
  const [key, ...rest] = path;
  const end = node.offset + node.length;
  const nested = (): string => JSON.stringify(path.reduceRight((inner, name) => ({ [name]: inner }), value));
  if (key === undefined || node.type === "null") return { start: node.offset, end, text: nested() };
  if (node.type !== "object") return undefined;
  // Of two properties with one name, JSON.parse takes the last.
  const child = node.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
  if (child) return spliceFor(child, rest, value);
  return { start: end - 1, end: end - 1, text: `${node.children?.length ? "," : ""}${nested().slice(1, -1)}` };
}

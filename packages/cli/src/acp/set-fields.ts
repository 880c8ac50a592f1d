import { type Node, parseTree } from "jsonc-parser";

export interface Field {
  /** Which message of a batch; 0 for a frame that is one message. */
  message: number;
  path: readonly string[];
  value: unknown;
}

interface Splice {
  start: number;
  end: number;
  text: string;
}

/**
 * Sets at most one field in each message of a valid frame, and keeps every other byte. Parsing and printing
 * the frame again would round large numbers, such as a 64-bit request id.
 */
export function setFields(frame: Buffer, fields: readonly Field[]): Buffer {
  // In Latin-1, an offset in the text is an offset in the bytes.
  const root = parseTree(frame.toString("latin1"));
  const messages = root?.type === "array" ? root.children : [root];
  const parts: Buffer[] = [];
  let copied = 0;
  for (const { message, path, value } of fields) {
    const node = messages?.[message];
    const splice = node && spliceFor(node, path, value);
    if (!splice) continue;
    parts.push(frame.subarray(copied, splice.start), Buffer.from(splice.text));
    copied = splice.end;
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
  return { start: end - 1, end, text: `${node.children?.length ? "," : ""}${nested().slice(1)}` };
}

import { createScanner, type Node } from "jsonc-parser";

/**
 * Adds and removes one member of a JSON object or array, and changes no other byte. The editor in
 * jsonc-parser reformats the neighbouring lines, so its edits cannot be undone exactly.
 */

export const endOf = (node: Node): number => node.offset + node.length;

export const splice = (text: string, start: number, end: number, insert = ""): string =>
  text.slice(0, start) + insert + text.slice(end);

/** Of duplicate keys the last one counts, as in `JSON.parse`. */
export function nodeAt(root: Node | undefined, path: readonly string[]): Node | undefined {
  return path.reduce<Node | undefined>(
    (node, key) =>
      node?.type === "object"
        ? node.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1]
        : undefined,
    root,
  );
}

export const innerOf = (text: string, container: Node): string =>
  text.slice(container.offset + 1, endOf(container) - 1);

export const lastLineOf = (text: string): string => text.slice(text.lastIndexOf("\n") + 1);

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset + 1))?.[0] ?? "";
}

/** A value in the file's own indentation and line ends, for a place on a line that is indented by `indent`. */
function layOut(text: string, value: unknown, indent: string): string {
  return JSON.stringify(value, null, unitOf(text)).replaceAll("\n", eolOf(text) + indent);
}

const eolOf = (text: string): string => (text.includes("\r\n") ? "\r\n" : "\n");
const unitOf = (text: string): string => /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";

export function replaceValue(text: string, node: Node, value: unknown): string {
  const isOneLine = !text.slice(node.offset, endOf(node)).includes("\n");
  const source = isOneLine ? JSON.stringify(value) : layOut(text, value, indentAt(text, node.offset));
  return splice(text, node.offset, endOf(node), source);
}

/** Appends a value, under `key` for an object, in the file's own indentation and line ends. */
export function insertMember(text: string, container: Node, key: string | undefined, value: unknown): string {
  const eol = eolOf(text);
  const last = container.children?.at(-1);
  const label = key === undefined ? "" : `${JSON.stringify(key)}: `;
  if (last && !text.slice(container.offset, last.offset).includes("\n")) {
    return splice(text, endOf(last), endOf(last), `, ${label}${JSON.stringify(value)}`);
  }
  const outer = indentAt(text, container.offset);
  const indent = last ? indentAt(text, last.offset) : outer + unitOf(text);
  const member = eol + indent + label + layOut(text, value, indent);
  if (!last) {
    const inner = innerOf(text, container);
    const at = container.offset + 1 + inner.trimEnd().length;
    return inner.trim() ? splice(text, at, at, member) : splice(text, at, endOf(container) - 1, member + eol + outer);
  }
  // A comment at the end of the line stays with the member that it is about.
  const [remark = "", comma] = /^[ \t]*(?:(,)[ \t]*)?\/\/[^\r\n]*/.exec(text.slice(endOf(last))) ?? [];
  const replacement = comma ? `${remark}${member},` : `,${remark}${member}`;
  return splice(text, endOf(last), endOf(last) + remark.length, replacement);
}

/** Removes an array's element, or the property that holds a value: the inverse of `insertMember`. */
export function removeMember(text: string, node: Node): string {
  const member = node.parent?.type === "property" ? node.parent : node;
  const siblings = member.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const before = text.slice(0, member.offset).trimEnd();
  const commaAfter = commaAt(text, endOf(member));
  const rest =
    commaAfter === undefined
      ? text.slice(endOf(member))
      : splice(text, commaAfter, commaAfter + 1).slice(endOf(member));
  const wouldJoinComment = lastLineOf(before).split('"').at(-1)?.includes("//") && !/^[ \t]*\r?\n/.test(rest);
  const head = wouldJoinComment ? text.slice(0, member.offset) : before;
  const commaBefore = commaAfter === undefined && previous ? commaAt(text, endOf(previous)) : undefined;
  return (commaBefore === undefined ? head : splice(head, commaBefore, commaBefore + 1)) + rest;
}

/** The offset of the next token, past white space and comments, if that is a comma. */
function commaAt(text: string, offset: number): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset);
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

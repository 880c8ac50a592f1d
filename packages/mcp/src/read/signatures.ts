import type { Node } from "@vscode/tree-sitter-wasm";
import { childrenOf, oneLine } from "./syntax.ts";
import { linesOf, rangeLabel, type Span } from "./text-file.ts";

/** The node types of all five grammars. Their names do not clash. */
const FUNCTION =
  /^(?:(?:generator_)?function(?:_declaration|_expression|_definition|_signature(?:_item)?|_item)?|arrow_function|func_literal|(?:abstract_)?method_(?:definition|declaration|signature|elem))$/;
const CONTAINER =
  /^(?:(?:abstract_)?class(?:_declaration|_definition)?|interface_declaration|(?:internal_)?module|(?:impl|trait|mod|foreign_mod)_item|object)$/;
const DATA =
  /^(?:type_alias(?:_declaration|_statement)?|enum_declaration|(?:struct|enum|union|type|const|static)_item|associated_type|macro_definition|(?:type|const|var)_spec)$/;
const BINDING = /^(?:variable_declarator|assignment(?:_expression)?|(?:public_)?field_definition|pair)$/;
/** Nodes that only put keywords or decorators before what they declare. */
const WRAPPER =
  /^(?:export_statement|ambient_declaration|decorated_definition|(?:lexical|variable|type|const|var)_declaration|var_spec_list|expression_statement)$/;
/** Nodes that may hold declarations, and declare nothing themselves. */
const TRANSPARENT = /^(?:ERROR|(?:if|try|with)_statement|(?:else|elif|except)_clause|block|statement_block)$/;
const ATTRIBUTE = /^(?:attribute_item|decorator)$/;

/** Where the parser has lost its way, a declaration is still known by its first word. */
const DECLARING_LINE =
  /^\s{0,40}(?:(?:export|default|pub(?:\(\w+\))?|async|abstract|unsafe) ){0,4}(?:function|class|interface|def|fn|func|struct|enum|trait|impl)\b/;

/** A type or value that is this short is shown whole. */
const SHORT = 80;

interface Entry {
  first: number;
  /** The last line of the signature, and of the whole declaration. */
  headEnd: number;
  last: number;
  text: string;
}

/** The declarations that reach into `span`, without their bodies, each with the lines that it covers. */
export function signaturesOf(root: Node, source: string, span: Span): string[] {
  const entries = membersOf(root, source, 0);
  const lines = entries
    .concat(root.hasError ? missedLines(entries, source) : [])
    .filter(({ first, last }) => first < span.to && last >= span.from)
    .sort((a, b) => a.first - b.first);
  return [
    ...lines.map(({ first, last, text }) => `${rangeLabel(first, last)}: ${text}`),
    ...(root.hasError && lines.length > 0
      ? ["[tof: the file has a syntax error, so this outline may be incomplete]"]
      : []),
  ];
}

function membersOf(parent: Node | null, source: string, depth: number): Entry[] {
  let attribute: Node | undefined;
  return childrenOf(parent).flatMap((node) => {
    if (ATTRIBUTE.test(node.type) || node.type.endsWith("comment")) {
      if (ATTRIBUTE.test(node.type)) attribute ??= node;
      return [];
    }
    const start = attribute ?? node;
    attribute = undefined;
    return TRANSPARENT.test(node.type) ? membersOf(node, source, depth) : entriesOf(node, start, source, depth);
  });
}

/** @param start The node at which the declaration's text begins: its first keyword, decorator or name. */
function entriesOf(node: Node, start: Node, source: string, depth: number): Entry[] {
  const entry = (body: Node | null | undefined, ending = ""): Entry => ({
    first: start.startPosition.row,
    headEnd: (body?.startPosition ?? node.endPosition).row,
    last: node.endPosition.row,
    text: "  ".repeat(depth) + textBetween(start, node, body?.startIndex ?? node.endIndex, source) + ending,
  });
  const shortOr = (body: Node | null | undefined): Entry =>
    node.endIndex - node.startIndex <= SHORT && node.startPosition.row === node.endPosition.row
      ? entry(undefined)
      : entry(body, body ? " …" : "");
  const { type } = node;
  const body = node.childForFieldName("body");

  if (WRAPPER.test(type)) {
    const inner = childrenOf(node).filter((child) => !ATTRIBUTE.test(child.type) && !child.type.endsWith("comment"));
    const isReexport =
      type === "export_statement" && !node.childForFieldName("declaration") && !node.childForFieldName("value");
    if (isReexport) return [entry(undefined)];
    // In a group, as in Go's `const (…)`, each member stands on its own.
    return inner.flatMap((child, at) =>
      entriesOf(child, at === 0 && !node.text.match(/^\w+ \(/) ? start : child, source, depth),
    );
  }
  if (FUNCTION.test(type)) return [entry(body)];
  if (CONTAINER.test(type)) {
    const members = membersOf(type === "object" ? node : body, source, depth + 1);
    return [type === "object" ? entry(node, " {…}") : entry(body), ...members];
  }
  if (DATA.test(type)) {
    const shape = type === "type_spec" ? node.childForFieldName("type") : null;
    if (shape?.type === "interface_type") return [entry(shape, " interface"), ...membersOf(shape, source, depth + 1)];
    const fields = shape?.type === "struct_type" ? shape.namedChild(0) : null;
    const rules = type === "macro_definition" ? node.childForFieldName("name")?.nextSibling : null;
    return [shortOr(body ?? fields ?? rules ?? node.childForFieldName("value") ?? node.childForFieldName("right"))];
  }
  const value = node.childForFieldName("value") ?? node.childForFieldName("right");
  if (BINDING.test(type) && value) {
    const isMember = depth > 0;
    if (FUNCTION.test(value.type) || (CONTAINER.test(value.type) && !isMember))
      return entriesOf(value, start, source, depth);
    // As in `const View = memo((props) => …)`.
    const wrapped = childrenOf(value.childForFieldName("arguments")).find((argument) => FUNCTION.test(argument.type));
    if (wrapped) return [entry(wrapped.childForFieldName("body"), " …")];
    return isMember || /^require\(/.test(value.text) ? [] : [shortOr(value)];
  }
  return start.type === "export_statement" ? [shortOr(node.childForFieldName("arguments") ?? node)] : [];
}

/** Without comments, which would swallow the rest once the text is on one line. */
function textBetween(start: Node, node: Node, end: number, source: string): string {
  const head = source.slice(start.startIndex, end);
  if (!/\/[/*]|#/.test(head)) return oneLine(head);
  const range = [start.startPosition, node.endPosition] as const;
  const comments = node.tree.rootNode.descendantsOfType(["comment", "line_comment", "block_comment"], ...range);
  let [text, cursor] = ["", start.startIndex];
  for (const comment of comments) {
    if (!comment || comment.startIndex < cursor || comment.startIndex >= end) continue;
    text += source.slice(cursor, comment.startIndex);
    cursor = comment.endIndex;
  }
  return oneLine(text + source.slice(cursor, end));
}

function missedLines(entries: readonly Entry[], source: string): Entry[] {
  const lines = linesOf(source);
  const isListed = new Uint8Array(lines.length);
  for (const { first, headEnd } of entries) isListed.fill(1, first, headEnd + 1);
  return lines.flatMap((line, at) =>
    !isListed[at] && DECLARING_LINE.test(line)
      ? { first: at, headEnd: at, last: at, text: line.split(" {")[0] as string }
      : [],
  );
}

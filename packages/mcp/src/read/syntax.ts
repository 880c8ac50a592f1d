import { extname } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { Language, type Node, Parser } from "@vscode/tree-sitter-wasm";
import runtime from "@vscode/tree-sitter-wasm/wasm/tree-sitter.wasm";
import go from "@vscode/tree-sitter-wasm/wasm/tree-sitter-go.wasm";
import javascript from "@vscode/tree-sitter-wasm/wasm/tree-sitter-javascript.wasm";
import python from "@vscode/tree-sitter-wasm/wasm/tree-sitter-python.wasm";
import rust from "@vscode/tree-sitter-wasm/wasm/tree-sitter-rust.wasm";
import tsx from "@vscode/tree-sitter-wasm/wasm/tree-sitter-tsx.wasm";
import typescript from "@vscode/tree-sitter-wasm/wasm/tree-sitter-typescript.wasm";

const GRAMMARS: [RegExp, string][] = [
  [/^\.[cm]?ts$/, typescript],
  [/^\.tsx$/, tsx],
  [/^\.(?:[cm]?js|jsx)$/, javascript],
  [/^\.py[iw]?$/, python],
  [/^\.rs$/, rust],
  [/^\.go$/, go],
];

/** A syntax tree takes some hundred times the memory of its source. */
export const MAX_PARSED_LENGTH = 1_000_000;
const PARSE_DEADLINE_MS = 5000;

const unpack = (packed: string): Buffer => brotliDecompressSync(Buffer.from(packed, "base64"));

function startRuntime(): Promise<void> {
  const options = { wasmBinary: unpack(runtime), locateFile: (name: string) => name };
  return Parser.init(options);
}

let ready: Promise<void> | undefined;
const loaded = new Map<string, Promise<Language>>();

/** What `read` makes of a file's syntax tree; `undefined` for a language that has no parser here, or a text that is too long for it. */
export async function withSyntax<Result>(
  path: string,
  text: string,
  read: (root: Node) => Result,
): Promise<Result | undefined> {
  const grammar = GRAMMARS.find(([extension]) => extension.test(extname(path).toLowerCase()))?.[1];
  if (!grammar || text.length > MAX_PARSED_LENGTH) return undefined;
  ready ??= startRuntime();
  await ready;
  if (!loaded.has(grammar)) loaded.set(grammar, Language.load(unpack(grammar)));
  const parser = new Parser().setLanguage((await loaded.get(grammar)) ?? null);
  const deadline = Date.now() + PARSE_DEADLINE_MS;
  const tree = parser.parse(text, null, { progressCallback: () => Date.now() > deadline });
  try {
    return tree ? read(tree.rootNode) : undefined;
  } finally {
    // Their memory is WebAssembly's, and is not collected.
    tree?.delete();
    parser.delete();
  }
}

export const childrenOf = (node: Node | null): Node[] => node?.namedChildren.filter((child) => child !== null) ?? [];

/** Source on one line. It must hold no line comment. */
export const oneLine = (text: string): string =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean)
    .join("\n")
    .replace(/([([<])\n/g, "$1")
    .replace(/,?\n([)\]>])/g, "$1")
    .replaceAll("\n", " ");

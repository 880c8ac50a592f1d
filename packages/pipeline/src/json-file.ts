import { isUtf8 } from "node:buffer";
import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { messageOf } from "./errors.ts";
import { exceededJsonLimit } from "./json-limits.ts";
import { readRegularFile } from "./read-file.ts";

/** `jsonc` allows comments and trailing commas. */
export type JsonDialect = "json" | "jsonc";

const MAX_BYTES = 16 * 1024 * 1024;

export class InvalidFileError extends Error {
  override readonly name = "InvalidFileError";

  constructor(path: string, cause: string, position?: { text: string; offset: number }) {
    const above = position?.text
      .slice(0, position.offset)
      .replace(/^\ufeff/, "")
      .split("\n");
    super(`${path}${above ? `:${above.length}:${(above.at(-1) as string).length + 1}` : ""}: ${cause}`);
  }
}

/** A settings file's text, with any byte order mark; `undefined` if there is no file. */
export function readTextFile(path: string): string | undefined {
  let bytes: Buffer | undefined;
  try {
    bytes = readRegularFile(path, MAX_BYTES);
  } catch (error) {
    throw new InvalidFileError(path, `cannot be read (${messageOf(error)})`);
  }
  if (bytes && (!isUtf8(bytes) || bytes.includes(0)))
    throw new InvalidFileError(path, "is not UTF-8 text; save it as UTF-8");
  return bytes?.toString();
}

/** The object in a JSON file, as a tree whose offsets index `text`; `undefined` if the file holds no value. */
export function parseJsonFile(path: string, text: string, dialect: JsonDialect): Node | undefined {
  const exceeded = exceededJsonLimit(text);
  if (exceeded) throw new InvalidFileError(path, exceeded);
  const errors: ParseError[] = [];
  const options = {
    disallowComments: dialect === "json",
    allowTrailingComma: dialect === "jsonc",
    allowEmptyContent: true,
  };
  const root = parseTree(text.replace(/^\ufeff/, " "), errors, options);
  const [first] = errors;
  if (first) {
    const cause = printParseErrorCode(first.error)
      .replace(/(?<!^)[A-Z]/g, " $&")
      .toLowerCase();
    const plain = cause === "invalid comment token" ? "comments are not allowed in this file" : cause;
    throw new InvalidFileError(path, `invalid JSON: ${plain}`, { text, offset: first.offset });
  }
  if (root && root.type !== "object")
    throw new InvalidFileError(path, "must hold an object", { text, offset: root.offset });
  return root;
}

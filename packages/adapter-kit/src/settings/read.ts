import { type JsonDialect, parseJsonFile, readTextFile } from "@tof/pipeline";
import { getNodeValue } from "jsonc-parser";

/** The object in a settings file; empty if there is none. Throws `InvalidFileError`. */
export function readSettings(path: string, dialect: JsonDialect): unknown {
  const root = parseJsonFile(path, readTextFile(path) ?? "", dialect);
  return root ? getNodeValue(root) : {};
}

import { findNodeAtLocation, getNodeValue } from "jsonc-parser";
import type { core, ZodMiniType } from "zod/mini";
import { InvalidFileError, parseJsonFile, readTextFile } from "../json-file.ts";
import { parsePlainConfig } from "./plain.ts";
import { type ConfigFile, configFileSchema } from "./schema.ts";

/** Reads one configuration file. An error names the file, position, key and cause. */
export function readConfigFile(path: string): ConfigFile | undefined {
  const text = readTextFile(path);
  return text === undefined ? undefined : parseConfigFile(path, text);
}

export const parseConfigFile = (path: string, text: string): ConfigFile =>
  parsePlainConfig(text) ?? parseWith(configFileSchema(), path, text);

export function readWith<File>(schema: ZodMiniType<File>, path: string): File | undefined {
  const text = readTextFile(path);
  return text === undefined ? undefined : parseWith(schema, path, text);
}

function parseWith<File>(schema: ZodMiniType<File>, path: string, text: string): File {
  const root = parseJsonFile(path, text, "jsonc");
  if (!root) return schema.parse({});
  const parsed = schema.safeParse(getNodeValue(root));
  if (parsed.success) return parsed.data;
  const issue = parsed.error.issues[0] as core.$ZodIssue;
  const keys = [...issue.path, ...(issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])].map(String);
  const offset = findNodeAtLocation(root, keys)?.parent?.offset ?? root.offset;
  throw new InvalidFileError(path, `"${keys.join(".")}" ${causeOf(issue)}`, { text, offset });
}

function causeOf(issue: core.$ZodIssue): string {
  switch (issue.code) {
    case "unrecognized_keys":
      return issue.path[0] === "profiles" ? "is not a profile" : "is not a setting";
    case "invalid_value":
      return `must be ${issue.values.map((value) => JSON.stringify(value)).join(" or ")}`;
    case "invalid_type":
      return `must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}`;
    case "too_small":
      return `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}`;
    case "too_big":
      return `must be at most ${issue.maximum}`;
    default:
      return "is invalid";
  }
}

const TYPE_NAMES: Record<string, string> = {
  int: "a whole number",
  boolean: "true or false",
  object: "an object",
  record: "an object",
};

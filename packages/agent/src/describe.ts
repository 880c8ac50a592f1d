import type { ToolInput, ToolKind } from "@tof/core";
import type { Options, ToolCall, ToolDescription } from "./types.ts";

/** In lower case, without `_` and `-`. */
const COMMON_NAMES: Partial<Record<ToolKind, string[]>> = {
  shell: ["bash", "shell", "terminal", "runcommand", "executecommand", "runshellcommand"],
  read: ["read", "readfile"],
  search: ["grep", "searchfiles"],
  list: ["glob", "ls", "listfiles", "listdirectory"],
  web: ["webfetch", "fetchurl"],
  write: ["write", "writefile"],
  edit: ["edit", "editfile"],
};

type Fields = Record<string, unknown>;

export const fieldsOf = (value: unknown): Fields => (value instanceof Object ? (value as Fields) : {});

export function describeCall({ name, input }: ToolCall, kinds: Options["kinds"] = {}): ToolDescription {
  const fields = fieldsOf(input);
  const kind = Object.hasOwn(kinds, name) ? kinds[name] : undefined;
  if (typeof kind === "function") return kind(fields);
  const tool = kind ?? kindByName(name);
  return tool === "shell" ? { tool, command: textIn(fields, "command", "cmd") } : { tool, input: inputOf(fields) };
}

function kindByName(name: string): ToolKind {
  if (name.startsWith("mcp__")) return "mcp";
  const plain = name.toLowerCase().replace(/[_-]/g, "");
  const [kind = "other"] = Object.entries(COMMON_NAMES).find(([, names]) => names.includes(plain)) ?? [];
  return kind as ToolKind;
}

const textIn = (fields: Fields, ...names: string[]): string | undefined =>
  names.map((name) => fields[name]).find((value) => typeof value === "string");

const numberOf = (value: unknown): number | undefined => (typeof value === "number" ? value : undefined);

function inputOf(fields: Fields): ToolInput {
  return {
    path: textIn(fields, "path", "file_path", "filePath"),
    offset: numberOf(fields.offset),
    limit: numberOf(fields.limit),
    pattern: textIn(fields, "pattern"),
    url: textIn(fields, "url"),
  };
}

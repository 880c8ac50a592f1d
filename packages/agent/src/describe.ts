/** A tool call in tof's terms. Its arguments are the model's, and a call that cannot be read passes through. */
import type { ToolKind } from "@tof/core";
import { inputOfMcp } from "@tof/pipeline";
import * as z from "zod";
import { type Fields, fieldsOf } from "./outputs.ts";
import { type Setup, unlessFaulty } from "./setup.ts";
import type { ToolCall, ToolDescription } from "./types.ts";

/** In lower case, without `_` and `-`. */
const COMMON_NAMES: [ToolKind, string[]][] = [
  ["shell", ["bash", "shell", "terminal", "runcommand", "executecommand", "runshellcommand"]],
  ["read", ["read", "readfile"]],
  ["search", ["grep", "searchfiles"]],
  ["list", ["glob", "ls", "listfiles", "listdirectory"]],
  ["web", ["webfetch", "fetchurl"]],
];

const PASSES: ToolDescription = { tool: "other" };

/** Models send `null` for an argument that they mean to leave out. */
const optional = <Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> =>
  schema.nullish().transform((value) => value ?? undefined);

const WORDS = z.array(z.string());
const SHELL_ARGUMENTS = z.object({ command: z.union([z.string(), WORDS]), args: optional(WORDS) });
const OTHER_ARGUMENTS = z.object({
  path: optional(z.string()),
  offset: optional(z.number()),
  limit: optional(z.number()),
  pattern: optional(z.string()),
  url: optional(z.string()),
});

export function describeCall({ name, input }: ToolCall, setup: Setup): ToolDescription {
  const { kinds = {}, caller } = setup;
  if (name === caller.recoverCommand) return PASSES;
  const described = unlessFaulty(setup, () => {
    const kind = (Object.hasOwn(kinds, name) && kinds[name]) || kindByName(name);
    if (typeof kind === "function") return kind(fieldsOf(input));
    // A text or a list in place of the arguments.
    if (input !== undefined && input !== fieldsOf(input)) return PASSES;
    if (kind === "shell") return input === undefined ? PASSES : describeShell(fieldsOf(input));
    return kind === "mcp" ? { tool: kind, name, input: inputOfMcp(input) } : describeOther(kind, fieldsOf(input));
  });
  return described ?? PASSES;
}

function kindByName(name: string): ToolKind {
  if (name.startsWith("mcp__")) return "mcp";
  const plain = name.toLowerCase().replace(/[_-]/g, "");
  return COMMON_NAMES.find(([, names]) => names.includes(plain))?.[0] ?? "other";
}

function describeShell(fields: Fields): ToolDescription {
  // A tool without arguments runs a command of its own. Any unknown argument may hold the model's.
  if (Object.keys(fields).length === 0) return { tool: "shell" };
  const { data } = SHELL_ARGUMENTS.safeParse({ ...fields, command: fields.command ?? fields.cmd });
  if (!data) return PASSES;
  const { command, args = [] } = data;
  return { tool: "shell", command: args.length > 0 ? [command, args].flat() : command };
}

function describeOther(tool: ToolKind, fields: Fields): ToolDescription {
  const { data } = OTHER_ARGUMENTS.safeParse({ ...fields, path: fields.path ?? fields.file_path ?? fields.filePath });
  return data ? { tool, input: data } : PASSES;
}

const OPERATOR = /^(?:[|&]{1,2}|;|\d?>>?|<)$/;

const quote = (word: string): string => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

/** A command as a shell would be given it, or `undefined` if it cannot be read. */
export function commandLineOf(command: unknown): string | undefined {
  if (typeof command === "string") return command;
  const [program, ...args] = WORDS.safeParse(command).data ?? [];
  if (program === undefined || args.length === 0) return program;
  // Such a list holds several commands, or is joined for a shell. Quoted as arguments, a later command would go unseen.
  if (/\s/.test(program) || args.some((word) => OPERATOR.test(word))) return undefined;
  return [program, ...args].map(quote).join(" ");
}

import { contentText } from "./content.ts";
import { fieldsOf, isObject, stringOf } from "./json.ts";
import { type Reading, type Write, write } from "./reading.ts";
import type { Update } from "./update.ts";

/** Reads the fields that mean the same from every agent. A dialect corrects this reading. */
export function readCommon(update: Update): Reading {
  const { fields, rawInput, rawOutput } = update;
  // Before a call starts, its content describes it.
  const content = fields.status === "pending" ? undefined : contentText(fields.content);
  return {
    command: commandLine(rawInput.command),
    stdout:
      aggregate(update, rawOutput.output) ??
      terminalOutput(update) ??
      write("aggregate", stringOf(fields.rawOutput)) ??
      write("content", content) ??
      write("fallback", unrecognised(fields.rawOutput)),
    stderr: write("aggregate", rawOutput.stderr),
  };
}

/** The whole of stdout: the stream itself if the agent names and fills its streams, else the combined text. */
export function aggregate({ rawOutput: { stdout, stderr } }: Update, combined: unknown): Write | undefined {
  return write("aggregate", stdout || stderr ? (stdout ?? combined) : (combined ?? stdout));
}

function terminalOutput({ meta }: Update): Write | undefined {
  const dataOf = (field: unknown): unknown => (isObject(field) ? field.data : field);
  return write("delta", dataOf(meta.terminal_output_delta)) ?? write("terminal", dataOf(meta.terminal_output));
}

const READ_ELSEWHERE = new Set(["stderr", "exit_code", "exitCode", "metadata"]);

/** A `rawOutput` of no known shape, unless it holds nothing that could be output. */
function unrecognised(rawOutput: unknown): unknown {
  if (Array.isArray(rawOutput)) {
    if (rawOutput.length === 0) return undefined;
    return rawOutput.every((block) => fieldsOf(block).type === "text") ? contentText(rawOutput) : rawOutput;
  }
  if (!isObject(rawOutput)) return rawOutput;
  const hasMore = Object.entries(rawOutput).some(([name, value]) => value !== null && !READ_ELSEWHERE.has(name));
  return hasMore ? rawOutput : undefined;
}

export function commandLine(command: unknown): string | undefined {
  if (!Array.isArray(command)) return stringOf(command);
  return command.length > 0 && command.every((word) => typeof word === "string")
    ? command.map(quoted).join(" ")
    : undefined;
}

const quoted = (word: string): string => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

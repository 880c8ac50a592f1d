/** Finds the text in what a tool returned, and puts another in its place. */
import type { Output } from "./types.ts";

export type Fields = Record<string, unknown>;

/** An object's fields, and none of any other value. */
export const fieldsOf = (value: unknown): Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Fields) : {};

const TEXT_FIELDS = ["stdout", "output", "content", "text"];
const EXIT_FIELDS = ["exitCode", "exit_code", "returnCode", "return_code", "returncode", "code", "status"];
const FAILURE_FIELDS = ["isError", "is_error", "error", "failed"];
const INTERRUPTION_FIELDS = ["interrupted", "timedOut", "timed_out", "killed", "signal", "aborted", "cancelled"];

/**
 * The same value with its texts changed: a string, the first text among blocks, or the usual field of an object such
 * as `{stdout, stderr, exitCode}` and then its `stderr`.
 */
export function mapOutput<Value>(value: Value, change: (output: Output) => string): Value {
  if (typeof value === "string") return change({ text: value }) as Value;
  if (Array.isArray(value)) {
    const at = value.findIndex((block) => fieldsOf(block).type === "text");
    return at < 0 ? value : (withItem(value, at, mapOutput<unknown>(value[at], change)) as Value);
  }
  const fields = fieldsOf(value);
  const name = TEXT_FIELDS.find((each) => typeof fields[each] === "string");
  if (name === undefined) return value;

  const ending = endingOf(fields);
  const text = change({ ...ending, text: fields[name] as string });
  const stderr = ending.stderr ? change({ ...ending, text: ending.stderr }) : fields.stderr;
  if (text === fields[name] && stderr === fields.stderr) return value;
  return { ...value, [name]: text, ...(ending.stderr && { stderr }) };
}

const withItem = (list: unknown[], at: number, item: unknown): unknown[] =>
  item === list[at] ? list : list.with(at, item);

function endingOf(fields: Fields): Omit<Output, "text"> {
  const { stderr, success } = fields;
  const exitCode = EXIT_FIELDS.map((name) => fields[name]).find((code): code is number => Number.isInteger(code));
  return {
    stderr: typeof stderr === "string" ? stderr : undefined,
    exitCode,
    failed: success === false || FAILURE_FIELDS.some((name) => fields[name]),
    interrupted: INTERRUPTION_FIELDS.some((name) => fields[name]),
  };
}

import { createColors } from "picocolors";

const { env, stdout } = process;

export const colours = createColors(
  !env.NO_COLOR && (env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : !!stdout.isTTY && env.TERM !== "dumb"),
);

const hex = (char: string, digits: number): string => char.charCodeAt(0).toString(16).padStart(digits, "0");
const escaped = (char: string): string => (char > "\xff" ? `\\u${hex(char, 4)}` : `\\x${hex(char, 2)}`);

/** Control characters but for tab and line feed, and those that reverse the direction of text. */
const CONTROLS = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Text from files and commands stays text: it cannot send the terminal an escape sequence. */
export const plain = (text: string): string => text.replace(CONTROLS, escaped);

/** The same, for a place that has room for one line. */
export const plainLine = (text: string): string => plain(text).replace(/[\t\n]/g, " ");

export function print(...lines: string[]): void {
  stdout.write(`${lines.join("\n")}\n`);
}

export function printJson(report: unknown): void {
  print(JSON.stringify(report, null, 2).replace(CONTROLS, (char) => `\\u${hex(char, 4)}`));
}

export function printError(message: string): void {
  process.stderr.write(`tof: ${plain(message)}\n`);
}

/** Waits for a slow reader, so that a large stream does not pile up in memory. */
export function write(data: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => (stdout.write(data) ? resolve() : stdout.once("drain", resolve)));
}

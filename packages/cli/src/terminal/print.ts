import { createColors } from "picocolors";

const { env, stdout } = process;

export const colours = createColors(
  !env.NO_COLOR && (env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : !!stdout.isTTY && env.TERM !== "dumb"),
);

/** Text from files and commands stays text: it cannot send the terminal an escape sequence. */
export const plain = (text: string): string =>
  text.replace(/[\0-\x08\x0b-\x1f\x7f-\x9f]/g, (char) => `\\x${char.charCodeAt(0).toString(16).padStart(2, "0")}`);

export function print(...lines: string[]): void {
  stdout.write(`${lines.join("\n")}\n`);
}

export function printJson(report: unknown): void {
  print(JSON.stringify(report, null, 2));
}

export function printError(message: string): void {
  process.stderr.write(`tof: ${plain(message)}\n`);
}

/** Waits for a slow reader, so that a large stream does not pile up in memory. */
export function write(data: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => (stdout.write(data) ? resolve() : stdout.once("drain", resolve)));
}

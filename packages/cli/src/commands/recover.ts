import { countLines } from "@tof/core";
import { createHost, messageOf, recover } from "@tof/pipeline";
import { type Entry, isHandle, parseRange, type Selection, StoreError, selectLines } from "@tof/recovery";
import { type Command, InvalidArgumentError, Option } from "commander";
import { printError, write } from "../terminal/print.ts";

interface Options extends Selection {
  json?: boolean;
}

export function addRecover(program: Command): void {
  program
    .command("recover")
    .description("print the exact original of a filtered output")
    .argument("<handle>", "the number in the output's last line", parseHandle)
    .option("--lines <A-B>", "only these lines, as the markers number them", parseLines)
    .option("--grep <text>", "only lines that hold this text, with their numbers")
    .addOption(new Option("--json", "print the runtime's whole response").conflicts(["lines", "grep"]))
    .action(run);
}

function parseHandle(value: string): string {
  if (!isHandle(value)) throw new InvalidArgumentError("A handle is the 15 digits in a filtered output's last line.");
  return value;
}

function parseLines(value: string): Selection["lines"] {
  try {
    return parseRange(value);
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

function viewOf({ native, stdout, stderr }: Entry, options: Options): string {
  if (options.json) return `${JSON.stringify(native ?? { stdout, stderr })}\n`;
  const total = countLines(stdout);
  if (options.lines && options.lines.first > total) throw new Error(`the original has only ${total} lines`);
  return selectLines(stdout, options);
}

async function run(handle: string, options: Options): Promise<void> {
  try {
    const { entry, text } = recover(createHost(process.env), {
      handle,
      cwd: process.cwd(),
      view: (found) => viewOf(found, options),
    });
    await write(text);
    const isWhole = !options.json && !options.lines && options.grep === undefined;
    if (isWhole && entry.stderr) process.stderr.write(entry.stderr);
    if (text === "" && options.grep !== undefined) printError(`no line holds ${JSON.stringify(options.grep)}`);
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    throw new Error(`${error.message}. Run the command again with TOF_DISABLE=1 in front of it.`);
  }
}

import { fstatSync } from "node:fs";
import { countLines, numberOfFirstLine } from "@tof/core/internal";
import { bestEffort, createHost, messageOf, recover } from "@tof/pipeline";
import { type Entry, isHandle, parseRange, type Selection, selectLines } from "@tof/recovery";
import { type Command, InvalidArgumentError, Option } from "commander";
import { wholeNumber } from "../options.ts";
import { write } from "../terminal/print.ts";

interface Options extends Pick<Selection, "lines" | "ignoreCase" | "context"> {
  grep?: string[];
  json?: boolean;
}

/** Where no hook sees what a shell command returns to the model. */
const UNHOOKED_RUNTIMES = ["filter", "mcp"];
/** A result this small may not start a hook, so it is counted here. */
const SMALL_BYTES = 512;

const ONLY_WHOLE = "[tof: that is the whole output. Another plugin may redact it, so it is not given in parts]\n";

export function addRecover(program: Command): void {
  program
    .command("recover")
    .description("print the exact original of a filtered output")
    .argument("<handle>", "the number in the output's last line", parseHandle)
    .option("--lines <A-B>", "only these lines, as the markers number them", parseLines)
    .option("--grep <text>", "only lines that hold this literal text, numbered; repeat it for any of several", addText)
    .option("-i, --ignore-case", "let --grep match upper and lower case alike")
    .option("-C, --context <n>", "also print n lines before and after each match", wholeNumber(0))
    .addOption(new Option("--json", "print the runtime's whole response").conflicts(["lines", "grep"]))
    .addHelpText(
      "after",
      "\nA search that finds nothing exits 1.\n\nExample:\n  tof recover 482915730046281 -i -C 2 --grep fail --grep error",
    )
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

const addText = (value: string, earlier: string[] = []): string[] => [...earlier, value];

async function run(handle: string, options: Options, command: Command): Promise<void> {
  const { json, grep, ...rest } = options;
  if (!grep && (rest.ignoreCase || rest.context !== undefined)) command.error("error: -i and -C need --grep");
  const selection = { ...rest, anyOf: grep };
  const { entry, text, isOnlyWhole } = recover(createHost(process.env), {
    handle,
    // The folder may have been deleted since the command ran.
    cwd: bestEffort(() => process.cwd()),
    view: (found) => (json ? responseOf(found) : linesOf(found, selection)),
    isThroughShell: true,
    reader: readerOf,
  });
  await write(text);
  if (isOnlyWhole && (json || grep || rest.lines)) process.stderr.write(ONLY_WHOLE);
  // The runtime kept this stream apart, and the markers' numbers do not index it.
  const errors = entry.stderr && !json && !rest.lines ? selectLines(entry.stderr, selection) : "";
  if (errors) process.stderr.write(grep ? `In the command's standard error:\n${errors}` : errors);
  if (grep && !text && !errors) throw new Error(describeNoMatch(grep, options));
}

const responseOf = ({ native, stdout, stderr }: Entry): string => `${JSON.stringify(native ?? { stdout, stderr })}\n`;

function linesOf(entry: Entry, selection: Selection): string {
  const firstNumber = numberOfFirstLine(entry);
  const last = firstNumber + countLines(entry.stdout) - 1;
  const { lines } = selection;
  if (lines && (lines.first > last || lines.last < firstNumber))
    throw new Error(`the original has only ${firstNumber > 1 ? `lines ${firstNumber}-${last}` : `${last} lines`}`);
  return selectLines(entry.stdout, { ...selection, firstNumber });
}

/** A hook counts what is left after a `| tail`. Without one, only a pipe suggests that the model reads less. */
function readerOf({ runtime }: Entry, text: string): "model" | "shell" | "person" {
  if (process.stdout.isTTY) return "person";
  if (Buffer.byteLength(text) <= SMALL_BYTES) return "model";
  return UNHOOKED_RUNTIMES.includes(runtime) && !fstatSync(process.stdout.fd).isFIFO() ? "model" : "shell";
}

function describeNoMatch(texts: readonly string[], { lines, ignoreCase }: Options): string {
  const quoted = (text: string): string => JSON.stringify(text);
  return [
    `no line${lines ? " in that range" : ""} holds ${texts.map(quoted).join(" or ")}.`,
    "The search is literal, not a regular expression.",
    "To find any of several texts, repeat the option: --grep fail --grep error.",
    ...(ignoreCase ? [] : ["Case matters, unless you add -i."]),
  ].join(" ");
}

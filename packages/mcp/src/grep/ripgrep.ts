import { isUtf8 } from "node:buffer";
import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { Lines } from "@tof/core/internal";
import { bestEffort, hasCode, packagedRipgrep, readRegularFile } from "@tof/pipeline";
import { joinLines } from "../answer/view.ts";
import type { Call } from "../call.ts";
import { run, statusOf } from "../process/run.ts";
import { defaultExcludes, globsFor } from "./globs.ts";
import { linkedFolders } from "./links.ts";
import { Messages } from "./messages.ts";
import type { Found, FoundLine, Search } from "./search.ts";

const NO_MATCH = 1;
const MAX_LINES = 100_000;
const OPTIONS = [
  ...["--no-config", "--engine=auto", "--debug"],
  // One NUL does not make a log binary.
  ...["--hidden", "--text", "--crlf"],
  ...["--null", "--line-number", "--with-filename", "--no-heading", "--no-context-separator", "--color=never"],
  ...["--max-columns=20000", "--max-columns-preview"],
];
const LATIN_1_LETTER = /[\xa0-\xff]/;

export async function searchFiles(call: Call, search: Search): Promise<Found> {
  const found = await runRipgrep(call, search, []);
  if (found.caveat || !LATIN_1_LETTER.test(search.pattern)) return found;
  // Such a letter is other bytes in a file that was saved as Latin-1.
  const again = await runRipgrep(call, search, ["--encoding=latin1"]);
  const filesOf = ({ lines }: Found): string[] => [...new Set(lines.map(({ file }) => file))];
  const latin = new Set(filesOf(again).filter((file) => isLatin1(call, file)));
  const lines = [
    ...found.lines.filter(({ file }) => !latin.has(file)),
    ...again.lines.filter(({ file }) => latin.has(file)),
  ];
  return { ...again, lines };
}

function isLatin1(call: Call, file: string): boolean {
  const bytes = bestEffort(() => readRegularFile(resolve(call.cwd, file), call.config(call.cwd).maxInputBytes));
  return !!bytes && !isUtf8(bytes);
}

async function runRipgrep(call: Call, search: Search, options: string[]): Promise<Found> {
  const { pattern, path, contextLines } = search;
  const target = resolve(call.cwd, path);
  const isFolder = statSync(target).isDirectory();
  // Within the folder, since that is where ripgrep's globs start.
  const where = isFolder ? globsFor(search).map((glob) => `--glob=${glob}`) : [target];
  const args = [...OPTIONS, ...options, `--context=${contextLines}`, `--regexp=${pattern}`, ...where];
  const messages = new Messages(defaultExcludes(search));
  const launch = { program: packagedRipgrep(__dirname) ?? "rg", args, cwd: isFolder ? target : call.cwd };
  const ran = await run(call, { ...launch, onErrorLine: (line) => messages.read(line) }).catch((error: unknown) => {
    throw hasCode(error, "ENOENT") ? new Error(NO_RIPGREP) : error;
  });
  if (isFolder && !ran.stopped) for (const link of linkedFolders(target, messages.excluded)) messages.noteSkipped(link);

  const output = new Lines(ran.stdout);
  // The last line of a search that was stopped may be a part of one.
  const length = Math.min(MAX_LINES, ran.stopped ? output.count - 1 : output.count);
  const nameOf = (file: string): string => (isFolder ? join(path, file) : join(path));
  const lines = Array.from({ length }, (_, at) => parseLine(output.whole(at), nameOf)).filter((line) => !!line);
  const { complaints, skipped, hadNoFiles } = messages;
  const hasEnded = ran.exitCode === 0 || ran.exitCode === NO_MATCH || hadNoFiles;
  if (!hasEnded && lines.length === 0)
    throw new Error(joinLines(complaints, !!ran.stopped && statusOf(ran)) || statusOf(ran));
  const isFull = ran.stopped === "overflow" || output.count > MAX_LINES;
  const limit = `[stopped: a search reads at most ${MAX_LINES} lines or ${ran.limits.maxBytes} bytes of hits. Narrow it]`;
  return { lines, skipped, caveat: joinLines(complaints, isFull ? limit : ran.exitCode === null && statusOf(ran)) };
}

const NO_RIPGREP = "ripgrep was not found. Install tof again with its optional dependencies, or put rg on PATH.";

const HIT = /^([^\0]+)\0(\d+)([:-])(.*)$/s;
/** Control characters, and bytes that are no UTF-8. Tabs and colour codes are text. */
const NOT_TEXT = /[\0-\x08\x0e-\x1a\x1c-\x1f\ufffd]/g;

function parseLine(line: string, nameOf: (file: string) => string): FoundLine | undefined {
  const [, file, number, mark, raw = ""] = HIT.exec(line) ?? [];
  if (!file) return undefined;
  const text = raw.replace(/\0+/g, "␀");
  const isBinary = (text.match(NOT_TEXT)?.length ?? 0) > text.length / 4;
  return {
    file: nameOf(file),
    number: Number(number),
    text: isBinary ? "[tof: binary data]" : text,
    isHit: mark === ":",
  };
}

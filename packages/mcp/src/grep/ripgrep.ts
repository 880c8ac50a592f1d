import { hasCode } from "@tof/pipeline";
import { run, statusOf } from "../process/run.ts";
import type { Call } from "../tool.ts";
import type { Found, FoundLine, Search } from "./search.ts";

const NO_MATCH = 1;
const OPTIONS = [
  "--no-config",
  "--null",
  "--line-number",
  "--with-filename",
  "--no-heading",
  "--no-context-separator",
  "--color=never",
];

/** `undefined` where there is no ripgrep. */
export async function searchWithRipgrep(
  call: Call,
  { pattern, path, glob, contextLines }: Search,
): Promise<Found | undefined> {
  // A bare `-` would be standard input, even after `--`.
  const target = path === "-" ? "./-" : path;
  const args = [
    ...OPTIONS,
    "--engine=auto",
    `--context=${contextLines}`,
    ...(glob ? [`--glob=${glob}`] : []),
    "--regexp",
    pattern,
    "--",
    target,
  ];
  const ran = await run(call, { program: "rg", args, cwd: process.cwd() }).catch((error: unknown) => {
    if (!hasCode(error, "ENOENT")) throw error;
  });
  if (!ran) return undefined;
  const lines = ran.stdout.split("\n").flatMap(parseLine);
  const isClean = ran.exitCode === 0 || ran.exitCode === NO_MATCH || ran.stderr.includes("No files were searched");
  if (isClean) return { lines };
  if (lines.length === 0 && !ran.stopped) throw new Error(ran.stderr.trim());
  return { lines, caveat: ran.stopped ? statusOf(ran) : ran.stderr.trim() };
}

function parseLine(line: string): FoundLine[] {
  const [, file, number, mark, text = ""] = /^([^\0]+)\0(\d+)([:-])(.*)$/s.exec(line) ?? [];
  return file ? [{ file, number: Number(number), text: text.replace(/\r$/, ""), isHit: mark === ":" }] : [];
}

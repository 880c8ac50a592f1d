import type { Lines } from "../../lines/lines.ts";
import { type Claim, keep, type Profile, type ProfileInput } from "../../model/profile.ts";
import { all, runsOf } from "../shapes.ts";

const HUNK_HEADER = /^@@@? -\d|^\d+(?:,\d+)?[acd]\d+(?:,\d+)?$/;
const HUNK_CUES = ["@@ -", "\n<", "\n>", " < ", " > "];
const COUNTED_HEADER = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
const HUNK_LINE = /^(?:[-+ \\<>]|$)/;
const SEARCH_HIT = /^(?:[^\s:]+:|\d+-|\S+?-\d+-|--$)/;

export const isHunkHeader = (text: string): boolean => HUNK_HEADER.test(text);

/** A hunk ends where its header's counts run out, or else at the first line that cannot be part of one. */
export function hunkEnd(lines: Lines, header: number): number {
  const counts = COUNTED_HEADER.exec(lines.text(header));
  let left = counts ? Number(counts[1] ?? 1) + Number(counts[2] ?? 1) : Number.POSITIVE_INFINITY;
  let end = header + 1;
  for (; end < lines.count && HUNK_LINE.test(lines.text(end)); end++) {
    const text = lines.text(end);
    if (left <= 0 && !/^[-+\\]/.test(text)) break;
    if (!text.startsWith("\\")) left -= /^[-+]/.test(text) ? 1 : 2;
  }
  return end;
}

/** Protects the lines of files that a diff or a search quotes, whatever they look like. It drops nothing. */
export const quotedSource: Profile = {
  name: "quoted-source",
  version: 1,
  level: "strict",
  *claim({ lines, command, isFree }: ProfileInput): Iterable<Claim> {
    const mayHoldHunks = lines.mentions(HUNK_CUES);
    for (let line = 0; mayHoldHunks && line < lines.count; line++) {
      if (!isHunkHeader(lines.text(line))) continue;
      const end = hunkEnd(lines, line);
      for (const run of runsOf({ from: line, to: end }, isFree)) yield keep(run.from, run.to);
      line = end - 1;
    }
    // Without its header, as behind `grep` or `tail`, a changed line is known only by its sign.
    if (/\bdiff\b/.test(command.text) || (/\bgit\b/.test(command.text) && /\b(?:show|log)\b/.test(command.text))) {
      const isChange = (line: number): boolean => isFree(line) && /^[-+](?!-- PASS)/.test(lines.whole(line));
      for (const run of runsOf(all(lines), isChange)) yield keep(run.from, run.to);
    }
    if (!command.searchesFiles) return;
    for (const run of runsOf(all(lines), (line) => SEARCH_HIT.test(lines.whole(line)))) yield { kind: "quote", ...run };
  },
};

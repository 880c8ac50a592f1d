import { type Claim, keep, type Profile, type ProfileInput } from "../../claim/profile.ts";
import type { Lines } from "../../scan/lines.ts";

const HUNK_HEADER = /^@@@? -\d|^\d+(?:,\d+)?[acd]\d+(?:,\d+)?$/;
const HUNK_LINE = /^(?:[-+ \\<>]|$)/;
const SEARCH_HIT = /^(?:[^\s:]{1,300}:|\d+-|\S{1,300}-\d+-)/;

function hunkEnd(lines: Lines, header: number): number {
  let end = header + 1;
  while (end < lines.count && HUNK_LINE.test(lines.text(end))) end++;
  return end;
}

/** Protects the lines of files that a diff or a search quotes, whatever they look like. It drops nothing. */
export const quotedSource: Profile = {
  name: "quoted-source",
  version: 1,
  level: "strict",
  *claim({ lines, command }: ProfileInput): Iterable<Claim> {
    for (let line = 0; line < lines.count; ) {
      let end = line;
      if (HUNK_HEADER.test(lines.text(line))) end = hunkEnd(lines, line);
      else if (command.searchesFiles) while (SEARCH_HIT.test(lines.whole(end))) end++;
      if (end > line) yield keep(line, end);
      line = Math.max(end, line + 1);
    }
  },
};

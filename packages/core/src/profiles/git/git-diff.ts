import type { Lines } from "../../lines/lines.ts";
import { omit, trim } from "../../model/edits.ts";
import { type Claim, keep, type Profile, type ProfileInput } from "../../model/profile.ts";
import { reportsTrouble } from "../../model/text.ts";
import { hunkEnd, isHunkHeader } from "../generic/quoted-source.ts";
import { runsOf, trimLine } from "../shapes.ts";

const FILE_HEADER = /^diff --git a\/(.+) b\/\1$/;
const META = /^(?:index |--- |\+\+\+ |(?:old|new|new file|deleted file) mode |Binary files )/;
const LOCKFILE =
  /(?:^|\/)(?:package-lock\.json|pnpm-lock\.yaml|(?:yarn|bun|Cargo|poetry|uv|Pipfile|Gemfile|composer|pubspec|flake|deno)\.lock|go\.sum)$/;
const REASON = "blob hashes and repeated paths";

/** A change of a few lines to a lockfile is as short as a marker is vague. */
const MIN_LOCKFILE_LINES = 40;

export const gitDiff: Profile = {
  name: "git-diff",
  version: 1,
  level: "normal",
  cues: ["diff --git a/"],
  *claim({ lines, command }: ProfileInput): Iterable<Claim> {
    const files = readDiffFiles(lines);
    for (const { header, path, body, end } of files) {
      if (!reportsTrouble(lines.whole(header))) yield* trimHeader(lines, header, body, path);
      const wasAskedFor = files.length === 1 || command.text.includes(path.slice(path.lastIndexOf("/") + 1));
      if (LOCKFILE.test(path) && !wasAskedFor && end - body >= MIN_LOCKFILE_LINES) {
        const isPlain = (line: number): boolean => !reportsTrouble(lines.whole(line));
        for (const run of runsOf({ from: body, to: end }, isPlain))
          yield omit(run.from, run.to, "detail", "lockfile changes");
        for (const run of runsOf({ from: body, to: end }, (line) => !isPlain(line))) yield keep(run.from, run.to);
      }
    }
  },
};

export interface FileDiff {
  path: string;
  header: number;
  /** The first hunk's header. */
  body: number;
  end: number;
}

/** Renames and quoted paths are not among them: their headers say more, and stay whole. */
export function readDiffFiles(lines: Lines): FileDiff[] {
  const files: FileDiff[] = [];
  for (let header = 0; header < lines.count; header++) {
    const path = FILE_HEADER.exec(lines.text(header))?.[1];
    if (path === undefined) continue;
    let body = header + 1;
    while (META.test(lines.text(body))) body++;
    let end = body;
    while (isHunkHeader(lines.text(end))) end = hunkEnd(lines, end);
    files.push({ path, header, body, end });
    header = end - 1;
  }
  return files;
}

function* trimHeader(lines: Lines, header: number, body: number, path: string): Iterable<Claim> {
  yield trim(header, [lines.end(header) - ` b/${path}`.length, lines.end(header)], "formatting", REASON);
  for (let line = header + 1; line < body; line++) {
    if (isDiffHeaderNoise(lines.text(line), path)) yield trimLine(lines, line, "formatting", REASON);
  }
}

export function isDiffHeaderNoise(line: string, path: string): boolean {
  const text = line.trimEnd();
  // The index line of a link or submodule is the only one that says what it is.
  return (
    text === `--- a/${path}` || text === `+++ b/${path}` || /^index [0-9a-f]+\.\.[0-9a-f]+(?: 100\d{3})?$/.test(text)
  );
}

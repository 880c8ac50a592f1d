import { isLockfile, readDiffFiles } from "../../lines/diffs.ts";
import type { Lines } from "../../lines/lines.ts";
import { cut, omit } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { reportsTrouble } from "../../model/text.ts";
import { cutLine } from "../shapes.ts";

const REASON = "blob hashes and repeated paths";

export const gitDiff: Profile = {
  name: "git-diff",
  version: 1,
  level: "normal",
  cues: ["diff --git a/"],
  *claim({ lines, isUnclaimed }: ProfileInput): Iterable<Claim> {
    for (const { header, path, body, end } of readDiffFiles(lines)) {
      if (!reportsTrouble(lines.whole(header))) yield* cutHeader(lines, header, body, path);
      // Hunks are file contents, which no profile gets, unless they are a lockfile's that nobody asked for.
      if (isLockfile(path) && end > body && isUnclaimed(body)) yield omit(body, end, "detail", "lockfile changes");
    }
  },
};

function* cutHeader(lines: Lines, header: number, body: number, path: string): Iterable<Claim> {
  yield cut(header, [lines.end(header) - ` b/${path}`.length, lines.end(header)], "formatting", REASON);
  for (let line = header + 1; line < body; line++) {
    if (isDiffHeaderNoise(lines.text(line), path)) yield cutLine(lines, line, "formatting", REASON);
  }
}

export function isDiffHeaderNoise(line: string, path: string): boolean {
  const text = line.trimEnd();
  // The index line of a link or submodule is the only one that says what it is.
  return (
    text === `--- a/${path}` || text === `+++ b/${path}` || /^index [0-9a-f]+\.\.[0-9a-f]+(?: 100\d{3})?$/.test(text)
  );
}

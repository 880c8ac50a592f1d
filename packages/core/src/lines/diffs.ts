/** Reads the files and hunks of a diff. */

import type { Lines } from "./lines.ts";

const FILE_HEADER = /^diff --git a\/(.+) b\/\1$/;
const META = /^(?:index |--- |\+\+\+ |(?:old|new|new file|deleted file) mode |Binary files )/;
const LOCKFILE =
  /(?:^|\/)(?:package-lock\.json|pnpm-lock\.yaml|(?:yarn|bun|Cargo|poetry|uv|Pipfile|Gemfile|composer|pubspec|flake|deno)\.lock|go\.sum)$/;
const HUNK_HEADER = /^@@@? -\d|^\d+(?:,\d+)?[acd]\d+(?:,\d+)?$/;
const COUNTED_HEADER = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
const HUNK_LINE = /^(?:[-+ \\<>]|$)/;

export const isLockfile = (path: string): boolean => LOCKFILE.test(path);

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

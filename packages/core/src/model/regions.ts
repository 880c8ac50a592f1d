import type { LineRange } from "./types.ts";

/**
 * What a stretch of lines is, where it is not a program's own words:
 * - `contents`: a file's text or a patch, by whatever route it came.
 * - `unattributed`: may be a file's text or a program's words, since both were printed and nothing tells them apart.
 * - `sensitive`: from a deployment, migration, audit or destructive command, or possibly so.
 * - `hits`: lines that a search quotes from files.
 * - `lockfile`: hunks of a lockfile that nobody asked for, in a diff that git printed for reading.
 */
export type RegionKind = "contents" | "unattributed" | "sensitive" | "hits" | "lockfile";

export interface Region extends LineRange {
  kind: RegionKind;
}

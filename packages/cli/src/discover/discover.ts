import type { Settings } from "@tof/core";
import { sum } from "../report/groups.ts";
import { causeOf, findSources } from "./find.ts";
import type { Findings } from "./findings.ts";
import { type Runtime, readTranscript } from "./read.ts";
import { Tally } from "./tally.ts";

export interface Request {
  /** Files and folders that exist. */
  roots: readonly string[];
  runtimes: readonly Runtime[];
  settings: Settings;
  since?: number | undefined;
  onProgress?(bytes: number, total: number): void;
}

/** Replays transcripts through the engine, one row at a time. It writes nothing. */
export async function discover(request: Request): Promise<Findings> {
  const { roots, runtimes, settings, since = Number.NEGATIVE_INFINITY, onProgress } = request;
  const found = findSources(roots);
  // A database's latest changes may lie in its journal.
  const sources = found.sources.filter(({ path, modifiedAt }) => modifiedAt >= since || path.endsWith(".db"));
  const total = sum(sources, ({ bytes }) => bytes);
  const tally = new Tally(settings, since);
  const { skipped } = tally;
  skipped.unreadFiles = found.unread;
  let done = 0;
  for (const { path, bytes } of sources) {
    onProgress?.(done, total);
    try {
      const rows = await readTranscript(path, runtimes, {
        begin: (runtime) => tally.begin(runtime),
        progress: (read) => onProgress?.(done + Math.min(read, bytes), total),
      });
      if (!rows) skipped.otherFiles++;
      for (const kind of ["damagedRows", "unknownRows", "oversizedRows"] as const) skipped[kind] += rows?.[kind] ?? 0;
    } catch (error) {
      skipped.unreadFiles.push({ path, cause: causeOf(error) });
    }
    done += bytes;
  }
  return tally.findings();
}

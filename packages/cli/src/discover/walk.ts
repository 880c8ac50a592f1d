import type { ReadEvent, TranscriptEvent, UsageEvent } from "@tof/adapter-kit";
import type { Level } from "@tof/core";
import { sum } from "../report/groups.ts";
import { Admission } from "./admission.ts";
import { causeOf, findSources } from "./find.ts";
import type { Findings } from "./findings.ts";
import type { Projects } from "./projects.ts";
import { type Runtime, readTranscript } from "./read.ts";
import { Replay } from "./replay.ts";

export interface Request {
  /** Files and folders that exist. */
  roots: readonly string[];
  runtimes: readonly Runtime[];
  projects: Projects;
  level: Level;
  since?: number | undefined;
  onProgress?(bytes: number, total: number): void;
}

export interface SessionListener {
  call(input: unknown): void;
  /** @param isAdmitted It is recent enough, and no repeat of another transcript's. */
  read(event: ReadEvent, isAdmitted: boolean): void;
}

export interface Visitor {
  file?(runtime: Runtime): void;
  usage?(runtime: Runtime, usage: UsageEvent): void;
  session(runtime: Runtime, replay: Replay): SessionListener;
}

export interface Walked extends Pick<Findings, "from" | "to"> {
  skipped: Omit<Findings["skipped"], "alreadyFiltered">;
}

/** Streams every transcript to the visitor, session by session. It writes nothing. */
export async function walkTranscripts(request: Request, visitor: Visitor): Promise<Walked> {
  const { roots, runtimes, projects, since = Number.NEGATIVE_INFINITY, onProgress } = request;
  const found = findSources(roots);
  // A database's latest changes may lie in its journal.
  const sources = found.sources.filter(({ path, modifiedAt }) => modifiedAt >= since || path.endsWith(".db"));
  const total = sum(sources, ({ bytes }) => bytes);
  const admission = new Admission(since);
  const skipped = { damagedRows: 0, unknownRows: 0, oversizedRows: 0, otherFiles: 0, unreadFiles: found.unread };
  let done = 0;
  for (const { path, bytes } of sources) {
    onProgress?.(done, total);
    try {
      const rows = await readTranscript(path, runtimes, {
        begin: (runtime) => dispatcher(runtime, projects, admission, visitor),
        progress: (read) => onProgress?.(done + Math.min(read, bytes), total),
      });
      if (!rows) skipped.otherFiles++;
      for (const kind of ["damagedRows", "unknownRows", "oversizedRows"] as const) skipped[kind] += rows?.[kind] ?? 0;
    } catch (error) {
      skipped.unreadFiles.push({ path, cause: causeOf(error) });
    }
    done += bytes;
  }
  return { ...admission.period, skipped: { ...skipped, repeatedResults: admission.repeatedResults } };
}

/** The function that takes one file's events. */
function dispatcher(
  runtime: Runtime,
  projects: Projects,
  admission: Admission,
  visitor: Visitor,
): (event: TranscriptEvent) => void {
  visitor.file?.(runtime);
  let replay = new Replay(runtime, projects);
  let session = visitor.session(runtime, replay);
  return (event) => {
    switch (event.kind) {
      case "session":
        replay = new Replay(runtime, projects);
        session = visitor.session(runtime, replay);
        break;
      case "folder":
        replay.folder = event.path;
        break;
      case "forget":
        replay.forget(event.ids);
        break;
      case "call":
        session.call(event.input);
        break;
      case "read":
        session.read(event, admission.admits(event, runtime.name));
        break;
      case "usage":
        if (admission.admits(event, runtime.name)) visitor.usage?.(runtime, event);
    }
  };
}

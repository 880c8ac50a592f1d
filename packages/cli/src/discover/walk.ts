import type { ReadEvent, TranscriptEvent, UsageEvent } from "@tof/adapter-kit";
import type { Level } from "@tof/core";
import { Admission } from "./admission.ts";
import { causeOf, type Source, type Unread } from "./find.ts";
import type { Findings } from "./findings.ts";
import { type Places, Projects } from "./projects.ts";
import { type Runtime, readTranscript } from "./read.ts";
import { Replay } from "./replay.ts";

/** Plain data, so that another thread can take it. */
export interface Request extends Places {
  sources: readonly Source[];
  level: Level;
  since: number | undefined;
}

export interface SessionListener {
  call(input: unknown): void;
  /** @param isAdmitted It is recent enough, and no repeat of another transcript's. */
  read(event: ReadEvent, isAdmitted: boolean): void;
}

export interface Visitor {
  /** Whether to visit the source at this index. The others are still read, for the events that later ones repeat. */
  takes?(index: number): boolean;
  /** So many more bytes of a visited source have been read. */
  progress?(bytes: number): void;
  file?(runtime: Runtime): void;
  usage?(runtime: Runtime, usage: UsageEvent): void;
  session(runtime: Runtime, replay: Replay): SessionListener;
}

export interface Walked extends Pick<Findings, "from" | "to"> {
  skipped: Omit<Findings["skipped"], "alreadyFiltered">;
}

/** Streams every transcript to the visitor, session by session. It writes nothing. */
export async function walkTranscripts(
  request: Request,
  runtimes: readonly Runtime[],
  visitor: Visitor,
): Promise<Walked> {
  const projects = new Projects(request);
  const admission = new Admission(request.since);
  const skipped = { damagedRows: 0, unknownRows: 0, oversizedRows: 0, otherFiles: 0, unreadFiles: [] as Unread[] };
  for (const [index, { path, bytes }] of request.sources.entries()) {
    const own = (visitor.takes?.(index) ?? true) ? visitor : PASSER_BY;
    let reported = 0;
    const progress = (read: number): void => {
      const upTo = Math.min(read, bytes);
      own.progress?.(upTo - reported);
      reported = upTo;
    };
    try {
      const begin = (runtime: Runtime) => dispatcher(runtime, projects, admission, own);
      const rows = await readTranscript(path, runtimes, { begin, progress });
      if (!rows) skipped.otherFiles++;
      for (const kind of ["damagedRows", "unknownRows", "oversizedRows"] as const) skipped[kind] += rows?.[kind] ?? 0;
    } catch (error) {
      skipped.unreadFiles.push({ path, cause: causeOf(error) });
    }
    progress(bytes);
  }
  return { ...admission.period, skipped: { ...skipped, repeatedResults: admission.repeatedResults } };
}

const PASSER_BY: Visitor = { session: () => ({ call() {}, read() {} }) };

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

import { isAbsolute } from "node:path";
import {
  type CallEvent,
  isWithin,
  type ReadEvent,
  type SummaryEvent,
  type TranscriptEvent,
  type UsageEvent,
} from "@tof/adapter-kit";
import { projectOf } from "@tof/pipeline";
import { Admission } from "./admission.ts";
import { causeOf, type Source, type Unread } from "./find.ts";
import { type Runtime, readTranscript, type SkippedRows } from "./read.ts";

/** Plain data, so that another thread can take it. */
export interface Scope {
  sources: readonly Source[];
  since: number | undefined;
  /** The folder of the only project that counts. */
  project: string | undefined;
}

/** One conversation. The walk keeps its folder and project up to date. */
export interface Session {
  runtime: Runtime;
  folder?: string;
  project?: string;
}

/** An event is admitted if it is in scope, and no repeat of an earlier one. The others still shape the context. */
export interface SessionListener {
  call?(event: CallEvent): void;
  read?(event: ReadEvent, isAdmitted: boolean): void;
  usage?(event: UsageEvent, isAdmitted: boolean): void;
  summary?(event: SummaryEvent, isAdmitted: boolean): void;
  forget?(): void;
  end?(): void;
}

export interface Visitor {
  /** Whether to visit the source at this index. The others are still read, for the events that later ones repeat. */
  takes?(index: number): boolean;
  /** So many more bytes of a visited source have been read. */
  progress?(bytes: number): void;
  file?(runtime: Runtime): void;
  session(session: Readonly<Session>): SessionListener;
}

export interface Skipped extends SkippedRows {
  repeatedResults: number;
  otherFiles: number;
  unreadFiles: Unread[];
}

export interface Walked {
  from?: string;
  to?: string;
  skipped: Skipped;
}

const PASSER_BY: Visitor = { session: () => ({}) };

/** Streams every transcript to the visitor, session by session. It writes nothing. */
export async function walkTranscripts(scope: Scope, runtimes: readonly Runtime[], visitor: Visitor): Promise<Walked> {
  const admission = new Admission(scope.since);
  const skipped = { damagedRows: 0, unknownRows: 0, oversizedRows: 0, otherFiles: 0, unreadFiles: [] as Unread[] };
  for (const [index, { path, bytes }] of scope.sources.entries()) {
    const own = (visitor.takes?.(index) ?? true) ? visitor : PASSER_BY;
    let reported = 0;
    const progress = (read: number): void => {
      const upTo = Math.min(read, bytes);
      own.progress?.(upTo - reported);
      reported = upTo;
    };
    let dispatcher: Dispatcher | undefined;
    const begin = (runtime: Runtime): ((event: TranscriptEvent) => void) => {
      own.file?.(runtime);
      dispatcher = new Dispatcher(runtime, own, admission, scope.project);
      return dispatcher.take.bind(dispatcher);
    };
    try {
      const rows = await readTranscript(path, runtimes, { begin, progress });
      if (!rows) skipped.otherFiles++;
      for (const kind of ["damagedRows", "unknownRows", "oversizedRows"] as const) skipped[kind] += rows?.[kind] ?? 0;
    } catch (error) {
      skipped.unreadFiles.push({ path, cause: causeOf(error) });
    }
    dispatcher?.end();
    progress(bytes);
  }
  return { ...admission.period, skipped: { ...skipped, repeatedResults: admission.repeatedResults } };
}

/** Hands one file's events to the listener of their session. */
class Dispatcher {
  private session: Session;
  private listener: SessionListener;

  constructor(
    runtime: Runtime,
    private readonly visitor: Visitor,
    private readonly admission: Admission,
    private readonly onlyProject: string | undefined,
  ) {
    this.session = { runtime };
    this.listener = visitor.session(this.session);
  }

  take(event: TranscriptEvent): void {
    const { listener, session } = this;
    if (event.kind === "session") {
      this.end();
      this.session = { runtime: session.runtime };
      this.listener = this.visitor.session(this.session);
    } else if (event.kind === "folder") moveTo(event.path, session);
    else if (event.kind === "call") listener.call?.(event);
    else if (event.kind === "forget") listener.forget?.();
    else {
      const isCopy = event.kind === "read" && event.isKept;
      const isInProject = this.onlyProject === undefined || this.onlyProject === session.project;
      const isAdmitted = !isCopy && isInProject && this.admission.admits(event, session.runtime.name);
      if (event.kind === "read") listener.read?.(event, isAdmitted);
      else if (event.kind === "usage") listener.usage?.(event, isAdmitted);
      else listener.summary?.(event, isAdmitted);
    }
  }

  end(): void {
    this.listener.end?.();
  }
}

/** A folder from another system names no repository here. An agent that enters a plain subfolder stays in its project. */
function moveTo(folder: string, session: Session): void {
  if (folder === session.folder) return;
  const project = isAbsolute(folder) ? projectOf(folder) : folder;
  const staysInProject = project === folder && session.project !== undefined && isWithin(folder, session.project);
  session.folder = folder;
  if (!staysInProject) session.project = project;
}

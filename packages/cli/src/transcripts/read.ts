import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { type Adapter, parseJson, type RowReader, type TranscriptEvent, type Transcripts } from "@tof/adapter-kit";
import { exceededJsonLimit } from "@tof/pipeline";
import { linesOf } from "../input/lines.ts";
import { queryRows } from "./sqlite.ts";

export type Runtime = Adapter & { transcripts: Transcripts };

export const hasTranscripts = (adapter: Adapter): adapter is Runtime => adapter.transcripts !== undefined;

export interface SkippedRows {
  /** Not JSON: half-written, as a rule. */
  damagedRows: number;
  unknownRows: number;
  oversizedRows: number;
}

export interface Listener {
  /** Called once, when a row has shown whose file it is. It gives the function that takes the file's events. */
  begin(runtime: Runtime): (event: TranscriptEvent) => void;
  /** How much of the file has been read. */
  progress(bytes: number): void;
}

/** A file that shows no runtime in this many rows is something else. */
const MAX_ROWS_TO_RECOGNISE = 1000;

/** Streams one file's events, and tells what it had to skip; `undefined` if the file is no transcript. */
export async function readTranscript(
  path: string,
  runtimes: readonly Runtime[],
  listener: Listener,
): Promise<SkippedRows | undefined> {
  const skipped: SkippedRows = { damagedRows: 0, unknownRows: 0, oversizedRows: 0 };
  let reader: { read: RowReader; take(event: TranscriptEvent): void } | undefined;
  let rows = 0;
  for await (const lines of batchesOf(path, runtimes, listener)) {
    for (const line of lines) {
      if (line?.trim() === "") continue;
      if (++rows > MAX_ROWS_TO_RECOGNISE && !reader) return undefined;
      const isOversized = line === undefined || exceededJsonLimit(line) !== undefined;
      const row = isOversized ? undefined : parseJson(line);
      if (row === undefined) {
        skipped[isOversized ? "oversizedRows" : "damagedRows"]++;
        continue;
      }
      if (!reader) {
        const runtime = runtimes.find(({ transcripts }) => transcripts.recognises(row));
        if (!runtime) continue;
        reader = { read: runtime.transcripts.open(), take: listener.begin(runtime) };
      }
      const events = reader.read(row);
      if (events) for (const event of events) reader.take(event);
      else skipped.unknownRows++;
    }
  }
  return reader && skipped;
}

/** Runtimes may share a schema, so the file's name tells whose database it is. A renamed copy counts as the first's. */
function queriesFor(path: string, runtimes: readonly Runtime[]): readonly string[] {
  const withDatabase = runtimes.filter(({ transcripts }) => transcripts.queries);
  const owner = withDatabase.find(({ name }) => basename(path).startsWith(name)) ?? withDatabase[0];
  return owner?.transcripts.queries ?? [];
}

async function* batchesOf(path: string, runtimes: readonly Runtime[], listener: Listener): ReturnType<typeof linesOf> {
  if (path.endsWith(".zst")) throw new Error("it is compressed; unpack it with zstd -d");
  if (path.endsWith(".db")) {
    for (const query of queriesFor(path, runtimes)) yield* queryRows(path, query);
    return;
  }
  const file = createReadStream(path);
  // A fault in either stream ends the loop below.
  const bytes = path.endsWith(".gz") ? pipeline(file, createGunzip(), () => {}) : file;
  for await (const lines of linesOf(bytes)) {
    yield lines;
    listener.progress(file.bytesRead);
  }
}

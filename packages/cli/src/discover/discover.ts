import type { Findings } from "./findings.ts";
import { CountedSession } from "./session.ts";
import { Totals } from "./totals.ts";
import { type Request, walkTranscripts } from "./walk.ts";

/** What tof would have saved in these transcripts. */
export async function discover(request: Request): Promise<Findings> {
  const { level } = request;
  const totals = new Totals();
  const { from, to, skipped } = await walkTranscripts(request, {
    file: (runtime) => totals.addFile(runtime),
    usage: (runtime, usage) => totals.addUsage(runtime, usage),
    session: (runtime, replay) => new CountedSession(runtime, replay, totals, level),
  });
  const { alreadyFiltered } = totals;
  return { version: 1, level, from, to, ...totals.findings(level), skipped: { ...skipped, alreadyFiltered } };
}

import type { Edit, PrefixHoist } from "../model/edits.ts";
import type { Note } from "../model/plan.ts";
import type { Protection } from "../model/protection.ts";
import type { LineRange } from "../model/types.ts";
import { isCut } from "./pays.ts";

/** One marker for each reason for which parts of lines go, above the first of them and outside any JSON. */
export function planNotes(edits: readonly Edit[], prefixes: readonly PrefixHoist[], protection: Protection): Note[] {
  const notes = new Map<string, Note>();
  const add = (reason: string, { from, to }: LineRange): void => {
    const note = notes.get(reason) ?? { reason, from, to, above: protection.markerPlaceOf(from) };
    notes.set(reason, { ...note, to });
  };
  for (const prefix of prefixes) if (prefix.hasTimestamps) add("timestamps", prefix);
  for (const edit of edits) if (isCut(edit)) add(edit.reason, edit);
  return [...notes.values()];
}

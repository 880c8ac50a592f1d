/**
 * Finds the lines that are not a program's own words, before any profile runs.
 * The call says who may have printed them (`attribution`, `routes`), and the text says what they look like
 * (`quotes` for diffs and search hits, `contents` and `rows` for files).
 */

import type { Lines } from "../lines/lines.ts";
import type { CommandFacts } from "../model/command.ts";
import type { Region } from "../model/regions.ts";
import { heldKindOf, printsOnlyAnswers, runsBesideHeld } from "./attribution.ts";
import { findContents } from "./contents.ts";
import { findDiffs, findHits } from "./quotes.ts";
import { RegionMap } from "./region-map.ts";
import { mayPrintItsFile, returnsFile, type ToolCall } from "./routes.ts";
import { findRows } from "./rows.ts";

/** The stretches that are not a program's own words, in order and without overlap. */
export function findRegions(lines: Lines, command: CommandFacts, call: ToolCall): Region[] {
  const { segments } = command;
  const { tool = "shell" } = call;
  if (lines.count === 0 || tool === "list") return [];
  const byCall = returnsFile(call) ? "contents" : heldKindOf(segments);
  const held = byCall ?? (mayPrintItsFile(lines, segments) ? "unattributed" : undefined);
  if (held === "contents") return [{ kind: held, from: 0, to: lines.count }];

  const map = new RegionMap(lines.count);
  if (held) {
    const runs = runsBesideHeld(lines, segments);
    if (runs.length === 0) return [{ kind: held, from: 0, to: lines.count }];
    map.mark({ kind: held, from: 0, to: lines.count });
    for (const run of runs) map.release(run);
  }
  const diffs = findDiffs(lines, command);
  for (const region of diffs) map.mark(region);

  const searches = tool === "search" || command.searchesFiles;
  const liftsAnswers = tool === "web" || tool === "mcp" || printsOnlyAnswers(segments);
  const contents = tool === "search" ? [] : findContents(lines, { searches, liftsAnswers, diffs });
  for (const range of contents) map.mark({ kind: "contents", ...range });
  for (const range of searches ? findHits(lines, tool) : []) map.mark({ kind: "hits", ...range });
  for (const range of findRows(lines)) map.mark({ kind: "contents", ...range });
  return map.regions();
}

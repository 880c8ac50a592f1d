import { SHARED_PARTS } from "../model/edits.ts";
import { misleadingShares, sharesByMarker } from "../model/recognisers/shared.ts";
import type { Candidate } from "./candidate.ts";

/** What a report shares with an earlier one must stand, to the byte and in order, under the name that its marker gives. */
export function checkShares({ lines, plan }: Candidate): string | undefined {
  const markers = [...sharesByMarker(plan.edits).values()];
  const misworded = markers.find(([first]) => !first?.what.every((part) => SHARED_PARTS.includes(part)));
  const [wrong] = misworded ?? misleadingShares(lines, plan.edits)[0] ?? [];
  return wrong && `the lines from ${wrong.from + 1} on are not what their marker says that ${wrong.name} shows`;
}

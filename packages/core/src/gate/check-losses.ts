/** Holds the finished plan to the table and the recognisers. Ordinary output never fails here: its plan was cut to fit. */
import { type Edit, hasSpans } from "../model/edits.ts";
import { actOf, isAllowed, sparesSignal, suits } from "../model/permissions.ts";
import { everyLine } from "../model/runs.ts";
import { pairsOf } from "../model/spans.ts";
import type { LineRange } from "../model/types.ts";
import type { Candidate } from "./candidate.ts";

export function checkLosses(candidate: Candidate): string | undefined {
  const { plan, protection } = candidate;
  for (const edit of plan.edits) {
    const problem = checkEdit(edit, candidate);
    if (problem) return `${edit.profile.name}: the ${edit.kind} of lines ${edit.from + 1}-${edit.to} ${problem}`;
  }
  const wrong = plan.prefixes.find((prefix) => !suits(prefix, protection));
  return wrong && `${wrong.profile.name}: lines ${wrong.from + 1}-${wrong.to} lose timestamps that cannot be recovered`;
}

function checkEdit(edit: Edit, { lines, protection }: Candidate): string | undefined {
  if (!suits(edit, protection)) return "is not allowed at this level, after a failure, or without recovery";
  const act = actOf(edit);
  const checkLines = (range: LineRange, mayLose: (line: number) => boolean): string | undefined => {
    if (!everyLine(range, (line) => isAllowed(act, protection.placeOf(line)))) return "is not allowed there";
    return sparesSignal(act, protection) && !everyLine(range, mayLose) ? "drops a line that must stay" : undefined;
  };
  if (!hasSpans(edit)) return checkLines(edit, (line) => !protection.mustStay(line));
  for (const [start, end] of pairsOf(edit.spans)) {
    const touched = { from: lines.lineAt(start), to: lines.lineAt(end - 1) + 1 };
    const problem = checkLines(touched, (line) => protection.mayCut(line, start, end));
    if (problem) return problem;
  }
  return undefined;
}

/** What is laid over the profiles' edits, on the lines that those leave: references, numbers, labels and a root. */
import type { ContextIndex } from "./context/context-index.ts";
import { findReferences, REFERENCES } from "./context/references.ts";
import type { Lines } from "./lines/lines.ts";
import type { CommandFacts } from "./model/command.ts";
import type { FullPlan } from "./model/plan.ts";
import type { ProfileInfo } from "./model/profile.ts";
import type { Protection } from "./model/protection.ts";
import type { ToolResult } from "./model/types.ts";
import { HIT_LABELS, hitLabels } from "./overlays/hit-labels.ts";
import { LINE_NUMBERS, numberingOf, sparseNumbers } from "./overlays/line-numbers.ts";
import { findRoot, type Opening, REPEATED_ROOT } from "./overlays/repeated-root.ts";
import { openLines } from "./plan/open-lines.ts";
import type { EditPlan } from "./plan/plan.ts";

interface Given {
  result: ToolResult;
  command: CommandFacts;
  lines: Lines;
  edits: EditPlan;
  protection: Protection;
  context: ContextIndex | undefined;
  runs(profile: ProfileInfo): boolean;
}

export interface Overlays {
  plan: Pick<FullPlan, "references" | "numbers" | "labels" | "root">;
  applied: ProfileInfo[];
}

export function overlay({ result, command, lines, edits, protection, context, runs }: Given): Overlays {
  const open = openLines(lines, edits, protection);
  const numbering = numberingOf(lines, result, command);
  const { tool = "shell", input } = result;

  // A search is never referred to in part: the reader would miss that a hit has gone.
  const mayRefer = context && runs(REFERENCES) && (tool === "read" || tool === "shell");
  const references = mayRefer
    ? findReferences({ lines, numbering, context, path: input?.path, isOpen: open.toRefer })
    : [];
  const isShown = new Uint8Array(lines.count).fill(1);
  for (const { from, to } of references) isShown.fill(0, from, to);

  const hasOwnNumber = (line: number): boolean => isShown[line] === 1 && open.toRenumber(line);
  const numbers = runs(LINE_NUMBERS) ? sparseNumbers(lines, numbering, hasOwnNumber) : [];
  const isHit = (line: number): boolean => protection.placeOf(line) === "hits";
  const labels = tool === "search" && runs(HIT_LABELS) ? hitLabels(lines, isHit) : [];

  function* openings(): Iterable<Opening> {
    for (let line = 0; line < lines.count; line++) {
      const text = isShown[line] && numbering.numberOf(line) === undefined ? open.toRoot(line) : undefined;
      if (text !== undefined) yield { line, text, onlyAtStart: isHit(line) };
    }
  }
  const root = runs(REPEATED_ROOT) ? findRoot(lines, openings()) : undefined;

  const applied = [
    references.length > 0 && REFERENCES,
    numbers.length > 0 && LINE_NUMBERS,
    labels.length > 0 && HIT_LABELS,
    root && REPEATED_ROOT,
  ];
  return { plan: { references, numbers, labels, root }, applied: applied.filter((profile) => !!profile) };
}

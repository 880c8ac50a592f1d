/** Overlays shorten the start of a line that the profiles' edits have left: its number, a hit's label, or a long root. */
import type { Lines } from "../lines/lines.ts";
import type { CommandFacts } from "../model/command.ts";
import { isAllowed } from "../model/permissions.ts";
import type { EditPlan, Overlays } from "../model/plan.ts";
import type { ProfileInfo } from "../model/profile.ts";
import type { Protection } from "../model/protection.ts";
import type { ToolResult } from "../model/types.ts";
import { HIT_LABELS, hitLabels } from "./hit-labels.ts";
import { LINE_NUMBERS, sparseNumbers } from "./line-numbers.ts";
import { findRoot, type Opening, REPEATED_ROOT } from "./repeated-root.ts";

interface OverlayInput {
  result: ToolResult;
  command: CommandFacts;
  lines: Lines;
  edits: EditPlan;
  protection: Protection;
  isEnabled(profile: ProfileInfo): boolean;
}

export function planOverlays({ result, command, lines, edits, protection, isEnabled }: OverlayInput): Overlays {
  const { placeOf } = protection;
  const isHit = (line: number): boolean => placeOf(line) === "hits";
  const mayRenumber = (line: number): boolean => isAllowed("renumber", placeOf(line));
  return {
    numbers: isEnabled(LINE_NUMBERS) ? sparseNumbers(lines, result, command, mayRenumber) : [],
    labels: result.tool === "search" && isEnabled(HIT_LABELS) ? hitLabels(lines, isHit) : [],
    root: isEnabled(REPEATED_ROOT) ? findRoot(lines, openingsOf(lines, edits, protection)) : undefined,
  };
}

export function profilesOfOverlays({ numbers, labels, root }: Overlays): ProfileInfo[] {
  const applied = [numbers.length > 0 && LINE_NUMBERS, labels.length > 0 && HIT_LABELS, root && REPEATED_ROOT];
  return applied.filter((profile) => !!profile);
}

/** The headings, and the lines that no edit has touched. */
function* openingsOf(lines: Lines, { edits }: EditPlan, { placeOf }: Protection): Iterable<Opening> {
  for (let line = 0, next = 0; line < lines.count; ) {
    const edit = edits[next]?.from === line ? edits[next++] : undefined;
    const onlyAtStart = placeOf(line) === "hits";
    if (edit?.kind === "hoist") yield { line, text: edit.prefix, onlyAtStart };
    else if (!edit && isAllowed("hoist", placeOf(line))) yield { line, text: lines.whole(line), onlyAtStart };
    line = edit?.to ?? line + 1;
  }
}

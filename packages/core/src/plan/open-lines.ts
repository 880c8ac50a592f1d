import type { Lines } from "../lines/lines.ts";
import { isAllowed } from "../model/permissions.ts";
import type { Protection } from "../model/protection.ts";
import type { EditPlan } from "./plan.ts";

/** Where the profiles' edits have left room for what is laid over them. */
export interface OpenLines {
  toRenumber(line: number): boolean;
  toRefer(line: number): boolean;
  /** The start of the line as it will be shown, where a root may be replaced in it. */
  toRoot(line: number): string | undefined;
}

const [PLAIN, IN_REPORT, MANDATORY, EDITED] = [0, 1, 2, 3];

export function openLines(lines: Lines, plan: EditPlan, protection: Protection): OpenLines {
  const states = new Uint8Array(lines.count);
  const isGrouped = new Uint8Array(lines.count);
  const headings = new Map<number, string>();
  for (const { kind, from, to } of plan.protections) if (kind !== "keep") states.fill(IN_REPORT, from, to);
  for (const { kind, from, to } of plan.protections) if (kind === "keep") states.fill(MANDATORY, from, to);
  for (const { from, to } of [...plan.prefixes, ...plan.blocks]) isGrouped.fill(1, from, to);
  for (const edit of plan.edits) {
    states.fill(EDITED, edit.from, edit.to);
    if (edit.kind === "hoist") headings.set(edit.from, edit.prefix);
    // What a fold points at stays in sight.
    if (edit.kind === "fold")
      isGrouped.fill(1, Math.max(0, edit.source - 1), Math.min(edit.from, edit.source + edit.to - edit.from));
    if (edit.kind === "fold") isGrouped[edit.from - 1] = 1;
  }
  const isPlain = (line: number): boolean => states[line] === PLAIN && isGrouped[line] === 0;
  const { placeOf } = protection;
  return {
    toRenumber: (line) => isPlain(line) && isAllowed("renumber", placeOf(line)),
    // A word in a file's text reports nothing, but a command's errors and totals stand in its result every time.
    toRefer: (line) =>
      isPlain(line) &&
      isAllowed("refer", placeOf(line)) &&
      (placeOf(line) === "contents" || !protection.mustStay(line)),
    toRoot(line) {
      const isWhole = (states[line] as number) < EDITED && isAllowed("hoist", placeOf(line));
      return headings.get(line) ?? (isWhole ? lines.whole(line) : undefined);
    },
  };
}

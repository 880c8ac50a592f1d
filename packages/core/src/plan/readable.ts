/** Some edits lean on other lines. They hold only where those lines are shown in a way that a reader can follow. */
import type { Lines } from "../lines/lines.ts";
import { type Edit, type Fold, type Hoist, type PrefixHoist, takesWholeLines } from "../model/edits.ts";
import { isLoop } from "../model/markers.ts";
import type { Granted } from "../model/plan.ts";
import { misleadingShares } from "../model/recognisers/shared.ts";
import { everyLine } from "../model/runs.ts";

const [UNEDITED, EDITED, GONE] = [0, 1, 2];
const [NO_PREFIX, LABEL, TIMESTAMP] = [0, 1, 2];

export function readableEdits(lines: Lines, edits: Granted<Edit>[], prefixes: readonly PrefixHoist[]): Granted<Edit>[] {
  const fates = new Uint8Array(lines.count);
  const hoisted = new Uint8Array(lines.count);
  for (const { from, to, hasTimestamps } of prefixes) hoisted.fill(hasTimestamps ? TIMESTAMP : LABEL, from, to);
  const isFirstOfItsKind = firstOccurrences(lines);

  /** A prefix that is still shown is a part of its line, so it must repeat too. */
  const showsAlike = (a: number, b: number): boolean =>
    hoisted[a] === hoisted[b] && (hoisted[a] === TIMESTAMP || lines.prefix(a) === lines.prefix(b));
  const canFold = (fold: Fold): boolean => {
    const { from, to, source } = fold;
    if (!everyLine(fold, (line) => showsAlike(line, source + line - from))) return false;
    if (isLoop(fold)) return everyLine({ from: source, to: from }, (line) => fates[line] === UNEDITED);
    const first = { from: source - 1, to: source + to - from };
    const isAnchored = lines.areAlike(first.from, from - 1) && showsAlike(first.from, from - 1);
    const isShown =
      first.to < from && fates[from - 1] === UNEDITED && everyLine(first, (line) => fates[line] === UNEDITED);
    return isAnchored && isShown && isFirstOfItsKind(first.from);
  };
  const canHoist = (hoist: Hoist): boolean =>
    everyLine(hoist, (line) => hoisted[line] === NO_PREFIX && hasClearNumber(lines, line, hoist));
  const isReadable = (edit: Edit): boolean => {
    if (edit.kind === "fold") return canFold(edit);
    if (edit.kind === "hoist") return canHoist(edit);
    return edit.kind !== "cut" || edit.source === undefined || fates[edit.source] !== GONE;
  };

  const readable = edits.filter((edit) => {
    if (!isReadable(edit)) return false;
    fates.fill(takesWholeLines(edit) ? GONE : EDITED, edit.from, edit.to);
    return true;
  });
  const misleading = new Set<Edit>(misleadingShares(lines, readable).flat());
  return readable.filter((edit) => !misleading.has(edit));
}

/** The separator before a line's number goes, so the one after it must tell a hit (`:`) from context (`-`). */
function hasClearNumber(lines: Lines, line: number, { prefix, style }: Hoist): boolean {
  const rest = lines.whole(line).slice(prefix.length);
  if (rest === "") return true;
  if (style === "separated") return rest.startsWith(":");
  return style !== "numbered" || /^(?::\d+(?![\d-])|-\d+-)/.test(rest);
}

function firstOccurrences(lines: Lines): (line: number) => boolean {
  const firsts = new Map<string, number>();
  // Lines that differ only in their padding may be shown alike.
  const keyOf = (line: number): string => lines.text(line).replace(/(?<=\S) {2,}/g, " ");
  let read = 0;
  return (line) => {
    for (; read <= line; read++) {
      const key = keyOf(read);
      if (!firsts.has(key)) firsts.set(key, read);
    }
    return firsts.get(keyOf(line)) === line;
  };
}

import { Lines } from "../lines/lines.ts";
import { omit } from "../model/edits.ts";
import type { Profile, ProfileInfo } from "../model/profile.ts";
import type { Region } from "../model/regions.ts";
import { runsOf } from "../model/runs.ts";
import { withoutCaretColour, withoutColour } from "./colour.ts";
import { withoutOverwritten } from "./overwritten.ts";
import { findRedrawn } from "./screens.ts";

export const COLOUR: ProfileInfo = { name: "colour", version: 1, level: "normal" };
export const OVERWRITTEN: ProfileInfo = { name: "overwritten", version: 2, level: "normal" };

export interface ScanOptions {
  colour: boolean;
  overwritten: boolean;
  /** In these, a control character is a file's own, or not ours to remove. */
  regions?: readonly Region[];
}

export interface Scan {
  lines: Lines;
  /** Which of the scan's own profiles changed something. */
  applied: ProfileInfo[];
}

const LONE_RETURN = /\r(?!\n)/;
const OVERWRITES = /[\r\b]|\x1b\[[01]?G/;
const COLOURED_HUNK = /^\x1b\[[\d;]{1,16}m@@ -/m;

/** On a long text, four plain searches are several times quicker than one pattern. */
export const hasControls = (text: string): boolean =>
  text.includes("\x1b") ||
  text.includes("\b") ||
  text.includes("^[[") ||
  (text.includes("\r") && LONE_RETURN.test(text));

/** Reads the output as a terminal would have shown it. Every line keeps its number. */
export function scan(original: string, options: ScanOptions): Scan {
  const raw = new Lines(original);
  if (!(options.colour || options.overwritten) || !hasControls(original)) return { lines: raw, applied: [] };
  const isLeft = linesToLeave(raw, options.regions ?? []);
  const applied = new Set<ProfileInfo>();
  const apply = (profile: ProfileInfo, before: string, after: string): string => {
    if (after !== before) applied.add(profile);
    return after;
  };
  const parts: string[] = [];
  let copied = 0;
  for (let line = 0; line < raw.count; line++) {
    let shown = raw.whole(line);
    if (isLeft[line] || !hasControls(shown)) continue;
    if (options.overwritten && OVERWRITES.test(shown)) shown = apply(OVERWRITTEN, shown, withoutOverwritten(shown));
    if (options.colour) shown = apply(COLOUR, shown, withoutCaretColour(withoutColour(shown)));
    parts.push(original.slice(copied, raw.start(line)), shown);
    copied = raw.end(line);
  }
  parts.push(original.slice(copied));
  return { lines: new Lines(parts.join("")), applied: [...applied] };
}

/** Where git or grep coloured what it quotes, the colours are theirs and not the file's. */
function linesToLeave(raw: Lines, regions: readonly Region[]): Uint8Array {
  const isLeft = new Uint8Array(raw.count);
  for (const { kind, from, to } of regions) {
    const start = raw.source.slice(raw.start(from), raw.start(from + 1));
    const isColouredByTool =
      kind === "hits" ? start.startsWith("\x1b") : kind !== "sensitive" && COLOURED_HUNK.test(start);
    if (!isColouredByTool) isLeft.fill(1, from, to);
  }
  return isLeft;
}

/** The scan removes the cursor's moves, so only the original shows which lines they drew over. */
export const SCREENS: Profile = {
  name: "screens",
  version: 1,
  level: "normal",
  *claim({ lines, result: { stdout: original }, isUnclaimed }) {
    const isRedrawn = original.includes("\x1b") ? findRedrawn(new Lines(original)) : undefined;
    if (!isRedrawn) return;
    for (const { from, to } of runsOf(
      { from: 0, to: lines.count },
      (line) => isRedrawn[line] === 1 && isUnclaimed(line),
    )) {
      yield omit(from, to, "progress", "earlier redraws");
    }
  },
};

import { Lines } from "../lines/lines.ts";
import type { ProfileInfo } from "../model/profile.ts";
import { withoutCaretColour, withoutColour } from "./colour.ts";
import { withoutOverwritten } from "./overwritten.ts";

export const COLOUR: ProfileInfo = { name: "colour", version: 1, level: "normal" };
export const OVERWRITTEN: ProfileInfo = { name: "overwritten", version: 1, level: "normal" };

export interface ScanOptions {
  colour: boolean;
  overwritten: boolean;
  /** Whether lines that look like search hits quote a file. */
  searchesFiles: boolean;
}

export interface Scan {
  lines: Lines;
  /** Which of the scan's own two profiles changed something. */
  applied: ProfileInfo[];
}

const TERMINAL_CONTROL = /[\x1b\b]|\r(?!\n)|\^\[\[/;
const OVERWRITES = /[\r\b]|\x1b\[[01]?G/;
const SEARCH_HIT = /^(?:[^\s:\x1b]{1,300}[:-]|\d+[:-])/;

const mayHoldControls = (text: string): boolean =>
  ["\x1b", "\b", "^[["].some((control) => text.includes(control)) || (text.includes("\r") && /\r(?!\n)/.test(text));

/** Reads the output as a terminal would have shown it. Every line keeps its number. */
export function scan(original: string, options: ScanOptions): Scan {
  if (!(options.colour || options.overwritten) || !mayHoldControls(original)) {
    return { lines: new Lines(original), applied: [] };
  }
  const raw = new Lines(original);
  const applied = new Set<ProfileInfo>();
  const apply = (profile: ProfileInfo, before: string, after: string): string => {
    if (after !== before) applied.add(profile);
    return after;
  };
  const parts: string[] = [];
  let copied = 0;
  let inHunk = false;
  for (let line = 0; line < raw.count; line++) {
    const text = raw.whole(line);
    // In an uncoloured diff or search hit, a control character is the file's own.
    inHunk = text.startsWith("@@") || (inHunk && /^(?:[-+ \\]|$)/.test(text));
    if (inHunk || !TERMINAL_CONTROL.test(text) || (options.searchesFiles && SEARCH_HIT.test(text))) continue;
    let shown = text;
    if (options.overwritten && OVERWRITES.test(shown)) shown = apply(OVERWRITTEN, shown, withoutOverwritten(shown));
    if (options.colour) shown = apply(COLOUR, shown, withoutCaretColour(withoutColour(shown)));
    parts.push(original.slice(copied, raw.start(line)), shown);
    copied = raw.end(line);
  }
  parts.push(original.slice(copied));
  return { lines: new Lines(parts.join("")), applied: [...applied] };
}

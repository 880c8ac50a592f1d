/**
 * Reads a shown text as the model would: from the text alone. It knows nothing of the plan, and
 * shares no code with the profiles or the renderer, so a marker that is ambiguous or points at nothing fails here.
 */
import { type Group, openBlock } from "./groups.ts";
import { restoreNumbers } from "./numbers.ts";
import { gap, isGap, Unreadable } from "./unreadable.ts";

export interface Reading {
  /** With a gap for each omission and clip, and for what a report shares with another. */
  lines: string[];
  /** What the notes say is missing, and from which lines. */
  notes: string[];
}

const MARKER = /^\[tof: (?!\d+ more characters(?: without a match)?, line \d+\])/;
const CLIP = /\[tof: (\d+) more characters(?: without a match)?, line (\d+)\]/g;
const NUMBERS_NOTE = "[tof: only every 10th line is numbered]";
const LABELS_NOTE = "[tof: each hit begins with its line number]";
const ROOT = /^\[tof: …\/ stands for\] (.+)$/s;
const LABEL = /^\[tof: (?:prefix of the lines below\] (.+)|end of prefix\])$/s;
const BLOCK = /^\[tof: grouped(?:( by path)|; each indented line continues its heading)\]$/;
const GROUP_END = "[tof: end of group]";
const LOOP = /^\[tof: (?:line|(\d+) lines) above ×(\d+), lines \d+-\d+\]$/;
const RECURRENCE = /^\[tof: the same (\d+) lines as followed the line above the first time\]$/;
const SHARE = /^\[tof: same [a-z, ]{1,100}? as (?:"(.* .*)"|([^ ]+))(?: above)?\]$/s;
const NOTE = /^\[tof: without (.+, lines? [\d-]+)\]$/;
const OMISSION = /^\[tof: [^\]]+, lines? (\d+)(?:-(\d+))?\]$/;

/** Nobody sees whether a line ends in CRLF. */
const withoutReturn = (line = ""): string => line.replace(/\r$/, "");

export function readBack(shown: string): Reading {
  const reader = new Reader();
  for (const line of (shown.endsWith("\n") ? shown.slice(0, -1) : shown).split("\n")) reader.read(line);
  reader.endGroup();
  const { lines } = reader;
  return { lines: reader.hasSparseNumbers ? restoreNumbers(lines) : lines, notes: reader.notes };
}

class Reader {
  readonly lines: string[] = [];
  readonly notes: string[] = [];
  hasSparseNumbers = false;
  private hasBareHits = false;
  private root: string | undefined;
  private label = "";
  private group: Group | undefined;
  private readonly firsts = new Map<string, number>();
  private indexed = 0;

  read(shown: string): void {
    if (MARKER.test(shown)) {
      this.endGroup();
      this.readMarker(shown);
      return;
    }
    const { root } = this;
    const labelled = this.hasBareHits && /^\d+: /.test(shown) ? `  Line ${shown}` : shown;
    const rooted = root === undefined ? labelled : labelled.replaceAll("…/", () => root);
    const line = rooted.includes("[tof: ") ? rooted.replace(CLIP, (_, size, at) => gap(`${size} of ${at}`)) : rooted;
    if (this.group) this.group.read(line);
    else this.add(line);
  }

  endGroup(): void {
    this.group?.end();
    this.group = undefined;
  }

  private readonly add = (line: string): void => {
    this.lines.push(this.label + line);
  };

  private readMarker(marker: string): void {
    let match: RegExpExecArray | null = null;
    const is = (pattern: RegExp): boolean => {
      match = pattern.exec(marker);
      return match !== null;
    };
    const part = (group: number): string | undefined => match?.[group];

    if (marker === GROUP_END) return;
    if (marker === NUMBERS_NOTE) this.hasSparseNumbers = true;
    else if (marker === LABELS_NOTE) this.hasBareHits = true;
    else if (is(ROOT)) this.root = part(1);
    else if (is(LABEL)) this.label = part(1) === undefined ? "" : `${part(1)} `;
    else if (is(BLOCK)) this.group = openBlock(part(1) !== undefined, this.add);
    else if (is(LOOP)) this.repeatAbove(Number(part(1) ?? 1), Number(part(2)));
    else if (is(RECURRENCE)) this.repeatFirstTime(Number(part(1)));
    else if (is(SHARE)) this.lines.push(gap(`as in ${part(1) ?? part(2)}`));
    else if (is(NOTE)) this.notes.push(part(1) ?? "");
    else if (is(OMISSION)) this.lines.push(gap(`${part(1)}-${part(2) ?? part(1)}`));
    else throw new Unreadable(`${marker} is no marker that a reader knows`);
  }

  private repeatAbove(period: number, times: number): void {
    this.copy(this.lines.length - period, period * (times - 1));
  }

  private repeatFirstTime(count: number): void {
    const { lines, firsts } = this;
    for (; this.indexed < lines.length; this.indexed++) {
      const line = withoutReturn(lines[this.indexed]);
      if (!firsts.has(line)) firsts.set(line, this.indexed);
    }
    this.copy((firsts.get(withoutReturn(lines.at(-1))) ?? lines.length) + 1, count);
  }

  private copy(from: number, count: number): void {
    for (let at = from; at < from + count; at++) {
      const line = this.lines[at];
      if (line === undefined || isGap(line)) throw new Unreadable("a fold points at text that is not shown");
      this.lines.push(line);
    }
  }
}

import type { Lines } from "../lines/lines.ts";
import * as markers from "../model/markers.ts";
import type { Block, Note, Plan } from "../model/plan.ts";
import { pairsOf } from "../model/spans.ts";
import type { LineRange } from "../model/types.ts";

/** The text from `start` to `end` gives way to `insert`. */
export interface Splice {
  start: number;
  end: number;
  insert: string;
}

/**
 * The text being written. It adds what lies over the edits: the numbers, prefixes and root that go from a line,
 * and the markers at which a note, block or label begins and ends.
 */
export class Page {
  private readonly parts: string[] = [];
  /** For each line, the start and end of its number or prefix; both 0 where nothing goes. */
  private readonly leads: Uint32Array;
  private readonly labels: string[];
  private readonly notes: Note[];
  private readonly blocks: Block[];
  /** The line above which the root is named, until it has been. */
  private rootLine: number | undefined;
  private label = "";
  /** The line at which the open block ends. */
  private groupEnd: number | undefined;

  constructor(
    private readonly lines: Lines,
    private readonly plan: Plan,
  ) {
    this.leads = new Uint32Array(2 * lines.count);
    this.labels = new Array<string>(lines.count).fill("");
    for (const { from, to, label, spans } of plan.prefixes) {
      this.leads.set(spans, 2 * from);
      this.labels.fill(label.trim(), from, to);
    }
    for (const span of pairsOf(plan.numbers.concat(plan.labels))) this.leads.set(span, 2 * lines.lineAt(span[0]));
    // Last first, so that the next one is popped.
    this.notes = plan.notes.toSorted((a, b) => b.above - a.above);
    this.blocks = plan.blocks.toReversed();
    if (plan.numbers.length > 0) this.write(markers.NUMBERS_NOTE);
    if (plan.labels.length > 0) this.write(markers.LABELS_NOTE);
    const [firstUse] = plan.root?.offsets.keys() ?? [];
    const block = plan.blocks.find(({ from, to }) => firstUse !== undefined && from <= firstUse && firstUse < to);
    this.rootLine = block?.from ?? firstUse;
  }

  addLine(line: number, splices: Splice[] = []): void {
    this.reach(line);
    const text = this.textOf(line, this.lines.start(line + 1), splices);
    if (text === "") return;
    this.useLabel(line);
    this.parts.push(text);
  }

  addMarker(line: number, marker: string): void {
    this.reach(line);
    this.write(marker);
  }

  addHeading(line: number, prefix: string): void {
    this.useLabel(line);
    const block = this.blocks.at(-1);
    if (block?.from === line) {
      this.blocks.pop();
      this.openGroup(block, markers.blockMarker(block));
    }
    this.write(this.textOf(line, this.lines.start(line) + prefix.length, []));
  }

  /** Without a footer to end them, a group or prefix would run on into the notes that the runtime appends. */
  closeGroups(): void {
    const ends = [this.groupEnd !== undefined && markers.GROUP_END, this.label !== "" && markers.PREFIX_END];
    const hasLineEnd = this.parts.at(-1)?.endsWith("\n");
    for (const end of ends) if (end) this.parts.push(hasLineEnd ? `${end}\n` : `\n${end}`);
  }

  finish(): string {
    return this.parts.join("");
  }

  private write(line: string): void {
    this.parts.push(line, "\n");
  }

  /** The marker that opens a group also ends the one before. */
  private openGroup({ from, to }: LineRange, marker: string): void {
    this.groupEnd = undefined;
    this.addMarker(from, marker);
    this.groupEnd = to;
  }

  private reach(line: number): void {
    if (this.groupEnd !== undefined && this.groupEnd <= line) {
      this.write(markers.GROUP_END);
      this.groupEnd = undefined;
    }
    if (this.plan.root && this.rootLine !== undefined && this.rootLine <= line) {
      this.write(markers.rootMarker(this.plan.root.path));
      this.rootLine = undefined;
    }
    for (let note = this.notes.at(-1); note && note.above <= line; note = this.notes.at(-1)) {
      this.write(markers.noteMarker(note));
      this.notes.pop();
    }
  }

  private useLabel(line: number): void {
    const label = this.labels[line] as string;
    if (label === this.label) return;
    this.addMarker(line, label === "" ? markers.PREFIX_END : markers.prefixMarker(label));
    this.label = label;
  }

  /** The line up to the offset `limit`, with its splices and what lies over them. */
  private textOf(line: number, limit: number, own: Splice[]): string {
    const { lines, plan } = this;
    const [leadStart, leadEnd] = [this.leads[2 * line] as number, this.leads[2 * line + 1] as number];
    const rootAt = plan.root?.offsets.get(line);
    const splices = [...own];
    if (leadEnd > leadStart) splices.push({ start: leadStart, end: leadEnd, insert: "" });
    if (plan.root && rootAt !== undefined) {
      splices.push({ start: rootAt, end: rootAt + plan.root.path.length, insert: markers.ROOT_SIGN });
    }
    let [text, cursor] = ["", lines.start(line)];
    for (const { start, end, insert } of splices.sort((a, b) => a.start - b.start || b.end - a.end)) {
      if (end <= cursor) continue;
      text += lines.source.slice(cursor, Math.max(cursor, start)) + insert;
      cursor = end;
    }
    return text + lines.source.slice(Math.min(cursor, limit), limit);
  }
}

import type { Lines } from "../lines/lines.ts";
import { findAsides, findRecaps } from "../model/recognisers/asides.ts";
import { isQuotedHunk } from "../model/recognisers/json.ts";
import { codeFinder } from "../model/recognisers/markup.ts";
import { isLibraryFrame, isRuler, markReports, NO_REPORT, TEST_REPORT } from "../model/recognisers/reports.ts";
import { isComparedValue, isSignal, namesTrouble, quotesError, withoutEscapes } from "../model/recognisers/signal.ts";
import { isPass, type Start, startReader } from "../model/recognisers/test-lines.ts";

const [UNREAD, MAY_GO, STAYS] = [0, 1, 2];

/** A longer line holds many things, and a part of it is judged by its surroundings. */
const LONG_LINE = 500;
/** How far a message reaches beyond the word that makes it signal. */
const MESSAGE_LENGTH = 120;
const WORD_LENGTH = 24;
const NEGATION = /(?:^|\s)(?:not?|never|none)(?:\s|$)|n't\b/i;

/** Puts the recognisers' verdicts on one line together, and remembers them. */
export class LineJudge {
  private readonly verdicts: Uint8Array;
  private readonly startOf: (line: number) => Start | undefined;
  private readonly textOf: (line: number) => string;
  private isInCode: ((start: number, end: number) => boolean) | undefined;
  private asides: Uint8Array | undefined;
  private recaps: Set<number> | undefined;
  private foundReports: Uint8Array | undefined;

  /** @param isOwn Whether the line may be a program's own words, and is not known to be quoted from a file. */
  constructor(
    private readonly lines: Lines,
    private readonly isOwn: (line: number) => boolean,
  ) {
    const hasEscapes = lines.source.includes("\x1b") || lines.source.includes("^[[");
    this.textOf = (line) => (hasEscapes ? withoutEscapes(lines.text(line)) : lines.text(line));
    this.verdicts = new Uint8Array(lines.count);
    this.startOf = startReader(lines.count, this.textOf);
  }

  mustStay(line: number): boolean {
    if (this.verdicts[line] === UNREAD) this.verdicts[line] = this.read(line) ? STAYS : MAY_GO;
    return this.verdicts[line] === STAYS;
  }

  mustStayExact(line: number): boolean {
    const text = this.textOf(line);
    return (this.reports[line] === TEST_REPORT && !isRuler(text)) || isComparedValue(text);
  }

  mayCut(line: number, start: number, end: number): boolean {
    const { lines } = this;
    const [first, last] = [lines.start(line), lines.end(line)];
    this.isInCode ??= codeFinder(lines.source);
    if (this.isInCode(start, end) || isQuotedHunk(lines.source.slice(start, end)))
      return !quotesError(lines.source.slice(start, end));
    if (start <= lines.textStart(line) && end >= last) return !this.mustStay(line);
    if (last - first <= LONG_LINE) return !this.mustStay(line) && !NEGATION.test(lines.source.slice(start, end));
    const around = lines.source.slice(Math.max(first, start - MESSAGE_LENGTH), Math.min(last, end + WORD_LENGTH));
    // Minified code and data are full of words like `error`, so in a file's long line only a whole message counts.
    return !this.mustStayExact(line) && !(this.isOwn(line) ? isSignal : quotesError)(withoutEscapes(around));
  }

  /** The line is a runner's word that a test has passed, or has started and later ended. */
  isExcused(line: number): boolean {
    const text = this.textOf(line);
    return (isPass(text) || this.startOf(line) === "ended") && !quotesError(text);
  }

  private read(line: number): boolean {
    const text = this.textOf(line);
    if (!this.isOwn(line)) return namesTrouble(text);
    const report = this.reports[line];
    if (report !== TEST_REPORT && this.isExcused(line)) return false;
    if (this.startOf(line) === "never-ended") return true;
    const reports = isSignal(text) || (report !== NO_REPORT && !isLibraryFrame(line, this.textOf));
    return reports && !this.isAside(line);
  }

  private isAside(line: number): boolean {
    this.asides ??= findAsides(this.lines.count, this.textOf);
    this.recaps ??= findRecaps(this.lines.count, this.textOf);
    return this.recaps.has(line) || (this.asides[line] === 1 && !quotesError(this.textOf(line)));
  }

  private get reports(): Uint8Array {
    if (this.foundReports) return this.foundReports;
    const reports = new Uint8Array(this.lines.count);
    const ownText = (line: number): string => (this.isOwn(line) ? this.textOf(line) : "");
    for (const stream of this.lines.streams) markReports(stream, reports, ownText, (line) => this.isExcused(line));
    this.foundReports = reports;
    return reports;
  }
}

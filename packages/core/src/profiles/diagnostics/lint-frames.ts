import type { Lines } from "../../lines/lines.ts";
import { omit } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import type { LineRange } from "../../model/types.ts";
import { anyOf, cutLine, linesWhere, runsOf } from "../shapes.ts";

interface FrameFormat {
  /** The first line of a rule's finding. A syntax error is none: its cause is often in the lines around it. */
  isFinding(text: string, below: string): boolean;
  body: RegExp;
  /** A line of code that is neither pointed at nor changed by the fix. */
  isContext(text: string, below: string): boolean;
}

const BIOME_CONTEXT = anyOf(/ {4,12}\d+ │(?![ ][-+] )/, / {4,12}\d+ +\d+ │(?: {3}| ?$)/);
/** A fix within one line is shown as that line, with signs below it. */
const BIOME_SIGNS = /^ +│ .*[-+]/;

const biome: FrameFormat = {
  isFinding: (text) => /^\S+:\d+:\d+ (?:lint|assist)\/\S+ .*━$/.test(text),
  body: /^(?: |$)/,
  isContext: (text, below) => BIOME_CONTEXT.test(text) && !BIOME_SIGNS.test(below),
};

const RUFF_RULE = /^(?!E999)[A-Z]{1,5}\d{3,4} \S/;
const RUFF_RULE_AFTER_PLACE = /^\S+:\d+:\d+: (?!E999)[A-Z]{1,5}\d{3,4} \S/;
/** A span of several lines has `/` and `|` in front of its code. */
const RUFF_CODE = /^ *\d+ \|(?! [/|](?: |$))/;
const RUFF_UNDERLINE = /^ +\| [ |_]*[-^]/;

const ruff: FrameFormat = {
  isFinding: (text, below) =>
    (RUFF_RULE.test(text) && /^ +--> /.test(below)) || (RUFF_RULE_AFTER_PLACE.test(text) && /^ +\|$/.test(below)),
  body: /^(?: |\d+ +[|+-]|help: )/,
  isContext: (text, below) => RUFF_CODE.test(text) && !RUFF_UNDERLINE.test(below),
};

/** Up to this many findings, the code around each may save the agent a read. */
const FEW_FINDINGS = 2;

const FORMATTER = /^ {2}[×✖] Formatter would have printed the following content:$/;
const DIFF_LINE = /^ {4}[ \d·]{1,20}│/;
const CHANGED = /^[ \d]+│ [-+] /;
const TRUNCATED = /^ {2}\d+ more lines truncated$/;
/** Up to this many changed lines, a fix by hand is as quick as running the formatter. */
const SHORT_DIFF = 6;

/**
 * Biome and Ruff quote the code around each finding, and again around its fix. The lines that they point at or change
 * stay. Biome's formatter says no more than that a file needs formatting, so a long diff of its goes, unless asked for.
 */
export const lintFrames: Profile = {
  name: "lint-frames",
  version: 1,
  level: "normal",
  cues: ["━━━", " |\n", " |\r"],
  *claim({ lines, command, isUnclaimed }: ProfileInput): Iterable<Claim> {
    for (const format of [biome, ruff]) {
      for (const line of contextLines(lines, format).filter(isUnclaimed))
        yield cutLine(lines, line, "detail", "the code around the marked and changed lines");
    }
    for (const diff of /\bbiome format\b/.test(command.text) ? [] : longFormatterDiffs(lines)) {
      for (const { from, to } of runsOf(diff, isUnclaimed)) yield omit(from, to, "detail", "the formatter's diff");
    }
  },
};

function contextLines(lines: Lines, { isFinding, body, isContext }: FrameFormat): number[] {
  const findings = linesWhere(lines, (line) => isFinding(lines.text(line), lines.text(line + 1)));
  const context: number[] = [];
  for (const finding of findings.length > FEW_FINDINGS ? findings : []) {
    for (let line = finding + 1; line < lines.count && body.test(lines.text(line)); line++)
      if (isContext(lines.text(line), lines.text(line + 1))) context.push(line);
  }
  return context;
}

function* longFormatterDiffs(lines: Lines): Iterable<LineRange> {
  for (const title of linesWhere(lines, (line) => FORMATTER.test(lines.text(line)))) {
    let [end, changes] = [title + 2, 0];
    for (; DIFF_LINE.test(lines.text(end)); end++) if (CHANGED.test(lines.text(end))) changes++;
    if (changes > SHORT_DIFF) yield { from: title + 1, to: TRUNCATED.test(lines.text(end)) ? end + 1 : end };
  }
}

/** What a short account of a test run needs, beside each failure's name, place, message and values. */
import type { Lines } from "../../lines/lines.ts";
import { reportsTrouble } from "../../model/text.ts";
import { anyOf } from "../shapes.ts";
import { DEPENDENCY, EXPECTED, MAX_LINE_LENGTH, RECEIVED } from "./describe-failure.ts";
import type { TestFailure } from "./report.ts";

/** Matched against a line without its indentation. */
const SCAFFOLDING = anyOf(
  /(?:> ?)?\d{0,6} {0,6}\|/, // a code frame
  /[-=_⎯─^~. ]{1,200}(?:\[\d+\/\d+\]⎯{0,9})?$/,
  /[{}],?$/,
  /(?:duration_ms|type|failureType|code|name|operator|generatedMessage|diff|location): /, // node:test
  /(?:error|stack): [|>]-?$/,
  /note: run with `RUST_BACKTRACE/,
  /Traceback \(most recent/,
);
const FRAME = /^(?:at |❯ )|:\d{1,9}:\d{1,9}\)?$|^\S{1,300}:\d{1,9}: \w{1,80}$/;
const INTERNAL = /node:|\(<anonymous>\)$|\(native\)$/;
const DIFF = /^\s{0,200}(?:[-+](?: |\d|$)|E {1,200}[-+?] )/;
const LABELLED_VALUE = /^\w{1,20}(?: \w{1,20})?: {1,200}(?! )`?(.{0,500}?)`?,?$/;

/** Tells the lines of a failure's report that say more than its other fields do. */
export function essentialTest(failure: TestFailure): (line: string, at: number) => boolean {
  const { location = "", message, expected, received, details } = failure;
  const isValue = (text: string): boolean =>
    (EXPECTED.test(text) || RECEIVED.test(text)) && [expected, received].includes(LABELLED_VALUE.exec(text)?.[1]);
  const diff = {
    first: details.findIndex((line) => DIFF.test(line)),
    last: details.findLastIndex((line) => DIFF.test(line)),
  };
  // pytest prints the test's source above the first line that it marks with `E`.
  const start = details.findIndex((line) => line.startsWith("E   "));
  return (line, at) => {
    const text = line.trim();
    if (at < start || text === "" || text === "E") return false;
    // A diff stays whole or goes whole: its braces and unchanged lines are what place a change.
    if (at >= diff.first && at <= diff.last && (expected === undefined || DIFF.test(line)))
      return expected === undefined;
    if (text.length > MAX_LINE_LENGTH) return true;
    if (SCAFFOLDING.test(text) || (message && text.endsWith(message))) return false;
    if (DEPENDENCY.test(text) || INTERNAL.test(text)) return reportsTrouble(text);
    if (FRAME.test(text) && !RECEIVED.test(text) && !EXPECTED.test(text))
      return location === "" || !text.includes(location);
    return expected === undefined || !isValue(text);
  };
}

const TALLY = {
  passes: /\b\d{1,9} (?:tests? )?(?:passed|skipped|pending)/g,
  failures: /\b\d{1,9} (?:tests? )?failed/g,
};
const RECAP = /FAIL|ERROR|\(fail\)|[✕×✗✘]|^\d{1,9}\) /;

/** The lines that report trouble, and are neither part of a failure nor one more mention of it. */
export function remarksIn(
  lines: Lines,
  failures: readonly TestFailure[],
  isCandidate: (line: number) => boolean,
): string[] {
  const told = new Set(failures.flatMap(({ details }) => details.map((line) => line.trim())));
  const names = failures.map(({ name }) => name.split(/ [>›] |::|\.(?=test)/).at(-1) as string);
  const remarks = new Set<string>();
  for (let line = 0; line < lines.count; line++) {
    const text = lines.text(line).trim();
    if (!isCandidate(line) || told.has(text) || !reportsTrouble(text)) continue;
    const rest = text.replace(TALLY.passes, "");
    if (
      !reportsTrouble(failures.length > 0 ? rest.replace(TALLY.failures, "").replace(/^(?:failures:|FAIL)$/, "") : rest)
    )
      continue;
    if (!RECAP.test(text) || !names.some((name) => text.includes(name))) remarks.add(text);
  }
  return [...remarks];
}

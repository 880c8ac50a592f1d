/** What a short account of a test run needs, beside each failure's name, place, message and values. */
import type { Lines } from "../../scan/lines.ts";
import { reportsTrouble } from "../../text.ts";
import { anyOf } from "../shapes.ts";
import { DEPENDENCY, EXPECTED, RECEIVED } from "./describe-failure.ts";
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
const DIFF = /^[-+](?: |$)|^E +[-+?] /;

/** The lines of a failure's report that tell more than its other fields do. */
export function essentialsOf({ location = "", message, expected, details }: TestFailure): string[] {
  const isRestated = (text: string): boolean => DIFF.test(text) || EXPECTED.test(text) || RECEIVED.test(text);
  // pytest prints the test's source above the first line that it marks with `E`.
  const first = Math.max(
    0,
    details.findIndex((line) => line.startsWith("E   ")),
  );
  return details.slice(first).filter((line) => {
    const text = line.trim();
    if (text === "" || SCAFFOLDING.test(text) || (message && text.includes(message))) return false;
    if (DEPENDENCY.test(text) || INTERNAL.test(text)) return reportsTrouble(text);
    if (FRAME.test(text)) return location === "" || !text.includes(location);
    return expected === undefined || !isRestated(text);
  });
}

/** The lines that report trouble, and are neither part of a failure nor one more mention of its name. */
export function remarksIn(
  lines: Lines,
  failures: readonly TestFailure[],
  isCandidate: (line: number) => boolean,
): string[] {
  const told = new Set(failures.flatMap(({ details }) => details));
  const names = failures.map(({ name }) => name.split(/ [>›] |::|\.(?=test)/).at(-1) as string);
  const remarks = new Set<string>();
  for (let line = 0; line < lines.count; line++) {
    const text = lines.text(line);
    if (!isCandidate(line) || told.has(text) || !reportsTrouble(text) || /^(?:failures:|FAIL)$/.test(text)) continue;
    const isRecap = /FAIL|[✕×✗✘]|^ *\d+\) /.test(text) && names.some((name) => text.includes(name));
    if (!isRecap) remarks.add(text);
  }
  return [...remarks];
}

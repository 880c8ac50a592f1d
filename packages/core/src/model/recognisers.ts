/**
 * The gate's own reading of a line. Nothing here is shared with a profile, on purpose: a line is lost
 * only if a profile and the gate both misread it.
 */

const WORDS =
  "errors?|err!|fail(?:s|ed|ing|ures?)?|fatal|panic(?:s|ked)?|warn(?:ings?)?|denied|conflicts?|exception|traceback|deprecated|" +
  "refused|rejected|aborted|segmentation fault|killed|timed out|cannot|could not|unable to|not found|no such|not ok|bail out|critical";

/** A word within a path or identifier (`errors.go`, `quick-error`, `on_error`) reports nothing. */
const SIGNAL_WORD = new RegExp(
  String.raw`(?<![\w/\\@]|\w[.-])(?:${WORDS})(?![\w/\\@]|[.-]\w)|[✗✘✖✕❌⚠]|(?:^|\s)× `,
  "gim",
);
const SIGNAL_NAME = /(?:Error|Exception|Warning)(?::| \[)/g;
const TOTALS =
  /\b\d{1,9} (?:tests? )?(?:passed|passing|pass|skipped|pending)\b|[#ℹ] (?:tests|suites|pass|cancelled|skipped|todo|duration_ms) \d|^1\.\.\d|\bRan \d{1,9} tests?\b|\bTests run: \d/gm;

/** Every pattern that makes a line one that must stay. */
export const MUST_STAY: readonly RegExp[] = [SIGNAL_WORD, SIGNAL_NAME, TOTALS];

const MARKS =
  /[✓✔√] (?!\d+ (?:tests? )?passed)|ok \d+ |PASS(?:ED)?:? |# Subtest: |▶ |\(pass\) |\[\+\] |=== (?:RUN|PAUSE|CONT|NAME) |\[\d+\/\d+\] \S.{0,80} › |\d\d:\d\d \+\d[ ~\d-]{0,40}: (?!.*(?:\[E\]|tests failed))/
    .source;
const MARK_BEFORE_NAME = new RegExp(String.raw`(?:^|\s)(?:${MARKS})`);
const MARK_AFTER_NAME =
  /(?: \.\.\. ok| PASSED(?: +\[ *\d+%\])?|\.py::\S{1,800} ?|Failures: 0, Errors: 0, Skipped: 0, Time elapsed.{0,800})\r?$/;

const OPENING_MARK = new RegExp(`^ *(?:${MARKS})`);

export const opensWithMark = (line: string): boolean => OPENING_MARK.test(line) && !line.includes("\x1b");

/** Whether the words at `column` are only the name of a test that has passed or started. */
export function isHarmless(line: string, column: number): boolean {
  const mark = line.search(MARK_BEFORE_NAME);
  return (
    (mark >= 0 && mark <= column) ||
    (MARK_AFTER_NAME.test(line) && !/\b(?:FAILED|ERROR)\b|(?:rror|arning): /.test(line))
  );
}

export const isRuling = (text: string): boolean => /^[\s|│─━]*$/.test(text);

export const withoutTimestamp = (line: string): string => line.replace(/\ufeff?\d{4}-[\d-]{5}T[\d:]{8}\.\d{7}Z ?/, "");

/** With the caret notation in which `gh` prints the escapes of a CI log. */
const ESCAPE = /\x1b(?:\[[0-?]{0,80}[@-~]|\(B)|\^\[\[[\d;]{0,80}[mK]/g;

export const withoutEscapes = (text: string): string =>
  text.includes("\x1b") || text.includes("^") ? text.replace(ESCAPE, "") : text;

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

const PASS_MARK = /(?:^|\s)(?:[✓✔√] (?!\d+ (?:tests? )?passed)|ok \d+ |PASS |# Subtest: |▶ )/;

/** Whether the words from `column` on are only the name of a passing test, or of a step in progress. */
export function isHarmless(line: string, column: number): boolean {
  const mark = line.search(PASS_MARK);
  return mark >= 0 && mark <= column;
}

const ESCAPE = /\x1b(?:\[[0-?]{0,80}[@-~]|\(B)/g;

export const withoutEscapes = (text: string): string => text.replace(ESCAPE, "");

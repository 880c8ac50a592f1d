import { countsIn } from "./report.ts";
import { defineRunner } from "./runner.ts";

export const playwright = defineRunner({
  name: "playwright",
  version: 2,
  cues: [" › "],
  hint: /\.[cm]?[jt]sx?:\d+:\d+ › /,
  opening: /^Running \d+ tests? using /,
  passing: /^ {2}(?:✓|ok) +\d+ (?!.*\(retry #\d).*:\d+:\d+ › /,
  started: /^\[\d+\/\d+\] (?!\(retries\)).*:\d+:\d+ › /,
  reportStart: /^ {2}\d+\) (.*:\d+:\d+ › [^─]*[^─ ])/,
  reportEnd: "dedent",
  summary: /^ {2}\d+ (?:passed|failed|flaky|skipped|interrupted|did not run)\b/,
  totals: countsIn,
  duration: /\((?<amount>[\d.]+)(?<unit>m?s)\)/,
});

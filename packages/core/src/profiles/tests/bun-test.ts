import { countsIn } from "./report.ts";
import { defineRunner } from "./runner.ts";

export const bunTest = defineRunner({
  name: "bun-test",
  version: 1,
  cues: ["bun test v", "(pass) ", "(fail) ", " across "],
  hint: /bun test v\d|\((?:pass|fail)\) |Ran \d+ tests? across/,
  passing: /^\(pass\) |^✓ .* \[[\d.]+m?s\]$/,
  started: /^\S+[._](?:test|spec)\.[cm]?[jt]sx?:$/,
  reportStart: /^(?:error: |# Unhandled error)/,
  reportEnd: /^(?:\(fail\)|✗) |^-{20,}$|^ *\d+ pass$/,
  failedAfter: /^(?:\(fail\)|✗) (.+?)(?: \[[\d.]+m?s\])?$/,
  summary: /^ *\d+ (?:pass|fail|skip|todo|errors?)$|^Ran \d+ tests? across/,
  totals: countsIn,
  duration: /\[(?<amount>[\d.]+)(?<unit>m?s)\]/,
});

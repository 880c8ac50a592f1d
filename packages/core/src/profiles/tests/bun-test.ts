import { anyOf } from "../shapes.ts";
import { countsIn } from "./report.ts";
import { type RawReport, saysSomething } from "./roles.ts";
import { defineRunner } from "./runner.ts";

/** With colour. */
const TICK = /^✓ .* \[[\d.]+m?s\]$/;

/** The names of the failed tests come once more, above the summary. */
function withoutRecap(reports: RawReport[]): RawReport[] {
  const named = new Set<string | undefined>();
  return reports.filter((report) => {
    const isRecap = !saysSomething(report) || /^\d+ tests? failed:$/.test(report.details.at(-1) ?? "");
    const isNew = !named.has(report.name);
    named.add(report.name);
    return isNew || !isRecap;
  });
}

export const bunTest = defineRunner({
  name: "bun-test",
  version: 2,
  cues: ["bun test v", "(pass) ", "(fail) ", " across "],
  hint: /bun test v\d|\((?:pass|fail)\) |Ran \d+ tests? across/,
  opening: /^bun test v\d/,
  passing: anyOf(/\(pass\) /, TICK),
  tick: TICK,
  started: /^\S+[._](?:test|spec)\.[cm]?[jt]sx?:$/,
  ended: /^(?:\((?:pass|fail|skip|todo)\)|[✓✗»]) /,
  reportStart: /^(?:error: |# Unhandled error)/,
  reportEnd: /^(?:\(fail\)|✗) |^-{20,}$|^ *\d+ pass$/,
  failedAfter: /^(?:\(fail\)|✗) (.+?)(?: \[[\d.]+m?s\])?$/,
  summary: /^ *\d+ (?:pass|fail|skip|todo|errors?)$|^Ran \d+ tests? across/,
  totals: countsIn,
  refine: withoutRecap,
  duration: /\[(?<amount>[\d.]+)(?<unit>m?s)\]/,
});

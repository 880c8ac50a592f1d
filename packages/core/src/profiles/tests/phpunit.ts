import { anyOf } from "../shapes.ts";
import { listedUnder } from "./roles.ts";
import { defineRunner } from "./runner.ts";

const TICK = /^ (?:✔|\[x\]) \S/;
const DOTS = /\.+ +\d+ \/ \d+ \( *\d+%\)$/;
const TOTALS = /^(?:OK \(|Tests: )(\d+)(?: tests?, \d+ assertions?\)|, Assertions: \d)/;

const LIST_HEADING = /There (?:was|were) \d+ [\w ]+:$|\d+ tests? triggered /;
const LIST_ENTRY = /\d+\) (\S+::.+)/;
const TESTDOX_FAILURE = / ✘ (.+?)(?: \[[\d.]+ ms\])?$/;
/** What `--testdox` puts before each line of a report. */
const GUTTER = /^ {3}[│├┐┴╵] ?/;

const countOf = (labels: string[], line: string): number =>
  labels.reduce((sum, label) => sum + Number.parseInt(line.split(`, ${label}: `)[1] ?? "0", 10), 0);

export const phpunit = defineRunner({
  name: "phpunit",
  version: 1,
  cues: ["PHPUnit ", " assertion", "Assertions: "],
  hint: /PHPUnit \d|OK \(\d+ tests?, |Tests: \d+, Assertions: /,
  opening: /^PHPUnit \d/,
  passing: anyOf(TICK, DOTS),
  tick: TICK,
  heading: /^\S/,
  inContext: (role, { above }) => (role === "heading" && above !== "" ? "other" : role),
  reportStart: anyOf(LIST_HEADING, LIST_ENTRY, TESTDOX_FAILURE),
  reportEnd: anyOf(TOTALS, / [✔↩∅☢⚠] /, /Time: \d/, /--$/, /(?:FAILURES!|ERRORS!|WARNINGS!|OK, but )/),
  summary: anyOf(TOTALS, /Time: \d.*, Memory: /),
  totals(line) {
    const tests = TOTALS.exec(line)?.[1];
    const [failed, skipped] = [countOf(["Errors", "Failures"], line), countOf(["Skipped", "Incomplete"], line)];
    return tests === undefined ? undefined : { passed: Number(tests) - failed - skipped, failed, skipped };
  },
  duration: /^Time: 00:(?<amount>[\d.]+),/,
  refine: (reports) =>
    listedUnder(/\d (?:failure|error)s?:$/, reports).map((report) => {
      if (!report.heading.startsWith(" ✘")) return report;
      const details = report.details.filter((text) => GUTTER.test(text)).map((text) => text.replace(GUTTER, ""));
      return { ...report, details };
    }),
});

import { anyOf } from "../shapes.ts";
import { countsIn } from "./report.ts";
import { defineRunner } from "./runner.ts";

const TIME = String.raw`\[(?:< )?\d[\d msh]*\]`;
const ONE_LINE_TOTALS = /(?:Passed|Failed|Skipped)! +- Failed: +\d/;
/** From `--logger "console;verbosity=normal"` on, each count has a line. */
const ONE_COUNT = / {4,5}(?:Passed|Failed|Skipped): \d+$/;

/** The console logger of VSTest, which is the same for xUnit, NUnit and MSTest. */
export const dotnetTest = defineRunner({
  name: "dotnet-test",
  version: 1,
  cues: ["  Passed ", "- Failed: ", "Total tests: "],
  hint: /! +- Failed: +\d|Total tests: \d| {2}Passed \S[^\n]{0,300} \[[<\d]/,
  passing: new RegExp(String.raw`^ {2}Passed \S.* ${TIME}$`),
  // What a test printed follows its verdict, which alone names it.
  inContext: (role, { below }) => (/^ {2}[\w ]+ Messages:$/.test(below) ? "other" : role),
  reportStart: new RegExp(`^ {2}Failed (.+) ${TIME}$`),
  reportEnd: anyOf(/ {2}(?:Passed|Skipped) \S/, /Test Run \w+\.$/, /\[xUnit\.net /, ONE_LINE_TOTALS),
  summary: anyOf(ONE_LINE_TOTALS, ONE_COUNT, /Total tests: \d/, / Total time: \d/),
  totals: (line) => (line.includes("Total t") ? undefined : countsIn(line.replace(/ +/g, " "), true)),
  duration: /(?:Duration|Total time): (?<amount>[\d.]+) (?<unit>ms|s|Seconds)\b/,
});

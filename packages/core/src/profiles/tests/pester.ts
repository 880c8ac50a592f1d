import { countsIn } from "./report.ts";
import { defineRunner } from "./runner.ts";

export const pester = defineRunner({
  name: "pester",
  version: 2,
  cues: ["Tests Passed: ", "[+] "],
  hint: /Tests Passed: \d|\[\+\] [^\n]{1,300}s \(\d/,
  opening: /^(?:Starting discovery in|Running tests from) /,
  passing: /^ *\[\+\] .* [\d.]+m?s \([\d.]+m?s\|[\d.]+m?s\)$/,
  heading: /^ *(?:Describing|Context) /,
  reportStart: /^ *\[-\] (.+?)(?: [\d.]+m?s \(.*\))?$/,
  reportEnd: /^ *(?:\[[+!?]\] |Describing |Context |Tests completed |Running tests from )/,
  summary: /^Tests (?:completed in|Passed:) \d/,
  totals: (line) => (line.startsWith("Tests Passed") ? countsIn(line, true) : undefined),
  duration: /in (?<amount>[\d.]+)(?<unit>m?s)/,
});

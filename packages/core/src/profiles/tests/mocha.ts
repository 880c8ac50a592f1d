import { firstOrEnd } from "./causes/parts.ts";
import { errorParts } from "./causes/stacks.ts";
import { countsIn } from "./report.ts";
import { defineRunner } from "./runner.ts";

const TICK = /^(?: {2})+[✔✓√] /;

export const mocha = defineRunner({
  name: "mocha",
  version: 2,
  cues: [" passing ("],
  hint: / {2}\d+ passing \(\d/,
  passing: TICK,
  tick: TICK,
  heading: /^(?: {2})+(?![-\s]|\d+\) )/,
  // An outermost suite follows a blank line. Without one, a test printed the line.
  inContext: (role, { above, text }) => (role === "heading" && /^ {2}\S/.test(text) && above !== "" ? "other" : role),
  reportStart: /^ {2}\d+\) (.+)/,
  reportsFollowSummary: true,
  // A diff can stand at the margin, so only the next script's banner shows that the reports have ended.
  reportEnd: /^> \S+@\S+ /,
  causes: {
    // The rest of the test's name comes first, further in than the message.
    partsOf: (details, name) => errorParts(details, name, firstOrEnd(details, /^ {5}\S/)),
    // With its number, since the heading may name only a suite.
    nameIn: (heading) => heading.trim(),
  },
  summary: /^ {2}\d+ (?:passing \(|pending$|failing$)/,
  totals: countsIn,
  duration: /\((?<amount>\d+)(?<unit>m?s)\)/,
  // A name goes on below its suites, to the first line that ends in a colon.
  refine: (reports) =>
    reports.map(({ name = "", heading, details }) => {
      const parts = name.endsWith(":") ? 0 : details.findIndex((line) => line.endsWith(":")) + 1;
      const path = [name, ...details.slice(0, parts).map((line) => line.trim())];
      return { name: path.join(" › ").replace(/:$/, ""), heading, details: details.slice(parts) };
    }),
});

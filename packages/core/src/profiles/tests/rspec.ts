import { indentOf } from "../../model/text.ts";
import { anyOf } from "../shapes.ts";
import { countsIn } from "./report.ts";
import { listedUnder } from "./roles.ts";
import { defineRunner } from "./runner.ts";

const TOTALS = /^(\d+) examples?, \d+ failures?/;
const OUTCOME = / \((?:FAILED - \d+|PENDING: .*)\)$/;

/** The `documentation` format is an outline: what has nothing indented below it is an example. */
export const rspec = defineRunner({
  name: "rspec",
  version: 1,
  cues: [" examples, ", " example, "],
  hint: /\d examples?, \d+ failure/,
  passing: /^(?: {2})+\S/,
  hasNoMark: true,
  heading: /^\S/,
  inContext(role, { above, text, below }) {
    if (role === "heading") return above === "" ? role : "other";
    if (OUTCOME.test(text)) return "other";
    return indentOf(below) > indentOf(text) ? "heading" : role;
  },
  reportStart: /^(?:Failures:$|Pending: |Top \d+ slowest )|^ {2}\d+\) (.+)|^(An error occurred (?:while|in) .+)/,
  reportEnd: /^Finished in \d/,
  summary: anyOf(TOTALS, /Finished in \d.* \(files took /),
  totals(line) {
    const examples = TOTALS.exec(line)?.[1];
    if (examples === undefined) return undefined;
    const { failed, skipped } = countsIn(line);
    const outside = Number(/\b(\d{1,9}) errors? occurred outside/.exec(line)?.[1] ?? 0);
    return { passed: Number(examples) - (failed - outside) - skipped, failed, skipped };
  },
  duration: /^Finished in (?<amount>[\d.]+) seconds/,
  refine: (reports) => listedUnder(/^Failures:/, reports),
});

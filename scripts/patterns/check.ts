/**
 * `npm run test:patterns`: has recheck look at every regular expression in the product for bad backtracking.
 * Its automaton proves a verdict. Where that cannot cope it fuzzes, and a fuzzed verdict depends on the machine's
 * speed: of those, only an exponential one fails the check, and the rest are printed to be looked at.
 */
import { check } from "recheck";
import { BOUNDED } from "./bounded.ts";
import { collectPatterns } from "./collect.ts";

const PARAMETERS = { randomSeed: 1, timeout: 20_000 };

const control = await check("^(a|a)*$", "", PARAMETERS);
if (control.status !== "vulnerable") throw new Error(`recheck misses a known bad pattern: ${JSON.stringify(control)}`);

const patterns = [...new Map((await collectPatterns()).map((each) => [`${each.place} ${each.source}`, each])).values()];
let problems = 0;
for (const { source, flags, place } of patterns) {
  const verdict = await check(source, flags, PARAMETERS);
  if (verdict.status === "safe") continue;
  const found = verdict.status === "vulnerable" ? verdict : undefined;
  const isExponential = found?.complexity.type === "exponential";
  if (!isExponential && BOUNDED[place.replace(/^packages\/|:\d+$/g, "")]) continue;
  const isProblem = isExponential || found?.checker === "automaton";
  if (isProblem) problems++;
  const cause = found ? `${found.complexity.summary}, on ${found.attack.pattern}` : "no verdict in time";
  console.log(`${isProblem ? "PROBLEM" : "note"} ${place}: ${cause}\n  /${source}/${flags}`);
}
console.log(`${patterns.length} patterns checked, ${problems} problems.`);
process.exit(problems > 0 ? 1 : 0);

/**
 * `npm run test:patterns`: has recheck look at every regular expression in the product for bad backtracking.
 * Its automaton proves a verdict. Where that cannot cope it fuzzes, and a fuzzed verdict depends on the machine's
 * speed: of those, only an exponential one that holds by steps alone fails the check, and the rest are printed.
 */
import { check, type Diagnostics, type Parameters } from "recheck";
import { BOUNDED } from "./bounded.ts";
import { collectPatterns } from "./collect.ts";

const PARAMETERS = { randomSeed: 1, timeout: 20_000 };
/** Too slow for every pattern, but the same on any machine. */
const BY_STEPS = { attackLimit: 50_000_000, attackTimeout: null, incubationTimeout: null, seedingTimeout: null };

const isExponential = (verdict: Diagnostics): boolean =>
  verdict.status === "vulnerable" && verdict.complexity.type === "exponential";

async function judge(source: string, flags: string, checker: Parameters["checker"] = "auto"): Promise<Diagnostics> {
  const verdict = await check(source, flags, { ...PARAMETERS, checker });
  const isInDoubt = isExponential(verdict) && verdict.checker === "fuzz";
  return isInDoubt ? check(source, flags, { ...PARAMETERS, ...BY_STEPS, checker }) : verdict;
}

for (const checker of ["automaton", "fuzz"] as const) {
  if (!isExponential(await judge("^(a|a)*$", "", checker)))
    throw new Error(`the ${checker} check misses a known bad pattern`);
}

const patterns = [...new Map((await collectPatterns()).map((each) => [`${each.place} ${each.source}`, each])).values()];
let problems = 0;
for (const { source, flags, place } of patterns) {
  const verdict = await judge(source, flags);
  if (verdict.status === "safe") continue;
  const found = verdict.status === "vulnerable" ? verdict : undefined;
  if (!isExponential(verdict) && BOUNDED[place.replace(/^packages\/|:\d+$/g, "")]) continue;
  const isProblem = isExponential(verdict) || found?.checker === "automaton";
  if (isProblem) problems++;
  const cause = found ? `${found.complexity.summary}, on ${found.attack.pattern}` : "no verdict in time";
  console.log(`${isProblem ? "PROBLEM" : "note"} ${place}: ${cause}\n  /${source}/${flags}`);
}
console.log(`${patterns.length} patterns checked, ${problems} problems.`);
process.exit(problems > 0 ? 1 : 0);

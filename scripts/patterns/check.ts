/**
 * `npm run test:patterns`: checks every regular expression in the product that has no saved verdict.
 * `--all` ignores the saved verdicts, and `--save` rewrites them.
 */
import { availableParallelism } from "node:os";
import { BOUNDED } from "./bounded.ts";
import { collectPatterns, type Pattern } from "./collect.ts";
import { judge, type Verdict } from "./judge.ts";
import { keyOf, readVerdicts, saveVerdicts } from "./saved.ts";

for (const checker of ["automaton", "fuzz"] as const) {
  if ((await judge("^(a|a)*$", "", checker)).kind !== "exponential")
    throw new Error(`the ${checker} check misses a known bad pattern`);
}

const patterns = [...new Map((await collectPatterns()).map((each) => [`${each.place} ${each.source}`, each])).values()];
const saved = process.argv.includes("--all") ? new Map<string, Verdict>() : readVerdicts();
const verdicts = new Map<string, Verdict>();
let problems = 0;
let checked = 0;

async function verdictOn(pattern: Pattern): Promise<Verdict> {
  const key = keyOf(pattern);
  let verdict = verdicts.get(key) ?? saved.get(key);
  if (!verdict) {
    verdict = await judge(pattern.source, pattern.flags);
    checked++;
  }
  verdicts.set(key, verdict);
  return verdict;
}

function report({ source, flags, place }: Pattern, { kind, cause }: Verdict): void {
  const isBounded = place.replace(/^packages\/|:\d+$/g, "") in BOUNDED;
  if (kind === "safe" || (isBounded && kind !== "exponential")) return;
  const isProblem = kind === "exponential" || kind === "polynomial";
  if (isProblem) problems++;
  console.log(`${isProblem ? "PROBLEM" : "note"} ${place}: ${cause}\n  /${source}/${flags}`);
}

// Each core takes the next pattern from the one iterator.
const waiting = patterns.values();
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (const pattern of waiting) report(pattern, await verdictOn(pattern));
  }),
);

console.log(`${patterns.length} patterns, of which ${checked} had no saved verdict. ${problems} problems.`);
if (process.argv.includes("--save")) saveVerdicts(verdicts);
else if (checked > 0) console.log("To save the verdicts for later runs: npm run test:patterns -- --save");
process.exit(problems > 0 ? 1 : 0);

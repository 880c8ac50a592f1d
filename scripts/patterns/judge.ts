/** Has recheck look at one regular expression for bad backtracking. */
import { check, type Diagnostics, type Parameters } from "recheck";

/**
 * recheck's automaton proves a verdict. Where that cannot cope it fuzzes, and the result depends on the machine's
 * speed. So a fuzzed pattern is `exponential` only if that holds by steps alone, and otherwise at worst `suspect`.
 */
export interface Verdict {
  kind: "safe" | "polynomial" | "exponential" | "suspect" | "undecided";
  cause: string;
}

export const PARAMETERS = { randomSeed: 1, timeout: 20_000 };
/** Too slow for every pattern, but the same on any machine. */
const BY_STEPS = { attackLimit: 50_000_000, attackTimeout: null, incubationTimeout: null, seedingTimeout: null };

function verdictOf(found: Diagnostics): Verdict {
  if (found.status === "safe") return { kind: "safe", cause: "" };
  if (found.status === "unknown") return { kind: "undecided", cause: `no verdict (${found.error.kind})` };
  const cause = `${found.complexity.summary}, on ${found.attack.pattern}`;
  if (found.complexity.type === "exponential") return { kind: "exponential", cause };
  return { kind: found.checker === "automaton" ? "polynomial" : "suspect", cause };
}

export async function judge(source: string, flags: string, checker: Parameters["checker"] = "auto"): Promise<Verdict> {
  const found = await check(source, flags, { ...PARAMETERS, checker });
  const verdict = verdictOf(found);
  if (verdict.kind !== "exponential" || found.checker === "automaton") return verdict;
  return verdictOf(await check(source, flags, { ...PARAMETERS, ...BY_STEPS, checker }));
}

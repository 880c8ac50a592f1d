/** What would help, where both reports can tell. */
import type { Config } from "@tof/pipeline";
import { count, listOf, percent } from "../terminal/format.ts";
import type { Measured } from "../transcripts/measured.ts";
import type { Step } from "./section.ts";

/** Less would not repay the time that a rule takes to write. */
const UNHANDLED = { leastShare: 0.05, leastTokens: 10_000 };

/** @param programs Those that print most of it, if they are known. */
export function ruleSteps(tof: string, unhandledTokens: number, allTokens: number, programs: string[] = []): Step[] {
  if (unhandledTokens < Math.max(UNHANDLED.leastTokens, UNHANDLED.leastShare * allTokens)) return [];
  const most = programs.length > 0 ? `, most from ${listOf(programs)}` : "";
  const text = `${percent(unhandledTokens, allTokens, 0)} of the results are commands' output that no profile shortens${most}. A rule may:`;
  return [{ text, command: `${tof} discover --suggest` }];
}

export function retireSteps(tof: string, { replaceable }: Measured, config: Config | undefined): Step[] {
  if (config?.retire) return [];
  return [...new Set(replaceable.map(({ runtime }) => runtime))].sort().map((name) => {
    const summaries = replaceable.filter(({ runtime }) => runtime === name).length;
    return {
      text: `Retiring old results would have spared ${count(summaries, "summary", "summaries")}:`,
      command: `${tof} install --runtime ${name} --retire`,
    };
  });
}

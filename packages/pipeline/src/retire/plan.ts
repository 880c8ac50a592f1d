/** Which old results to retire in place of a summary. Pure: a history in, a plan out. */
import { estimateTokens, RESULT_KINDS, type ToolResult } from "@tof/core/internal";
import { stubOf } from "./stub.ts";

/** The model is probably still working with the newest results. */
const KEPT_TOKENS = 20_000;
/** With a small threshold, 20,000 tokens would be most of the context. */
const KEPT_SHARE = 0.2;
/** Fuller than this share of the threshold, the context would soon need another compaction. */
const FULLEST = 0.6;
/** A stub costs about 30 tokens, and a doubt. */
const SMALLEST_TOKENS = 150;

/** Some runtimes load a skill, or a folder's instructions, with their read tool. */
const INSTRUCTIONS = /(?:^|[\s/\\"'])(?:SKILL|AGENTS)\.md\b/;

/** A tool's result as the model has it now. */
export interface HistoryResult extends Pick<ToolResult, "tool" | "input" | "failed"> {
  /** All of its text. */
  text: string;
  command?: string | undefined;
  /** A reply of the model's follows it. */
  isAnswered: boolean;
  /** It holds something that a stub could not give back, such as an image. */
  mustStay?: boolean | undefined;
  /** Where the history keeps the original, and `text` is filtered from it for each request. */
  original?: { handle: string; text: string } | undefined;
}

export interface History {
  /** Oldest first. */
  results: readonly HistoryResult[];
  /** All that the next request would hold, as the runtime counts it. */
  contextTokens: number;
  /** The size at which the runtime compacts. */
  thresholdTokens: number;
  /** Of the earlier thinking, which goes with a retirement. */
  thinkingTokens?: number | undefined;
  /** The share of the context that must be freed. By default any will do that leaves enough room. */
  leastShareFreed?: number | undefined;
}

export interface RetirementPlan {
  /** Indexes into the history's results, in order. */
  retired: number[];
  tokensBefore: number;
  /** An estimate. */
  tokensAfter: number;
}

/** `undefined` where too little would be freed, and the runtime's own summary should run. */
export function planRetirement(history: History): RetirementPlan | undefined {
  const { results, contextTokens, thresholdTokens, thinkingTokens = 0, leastShareFreed = 0 } = history;
  const keptTokens = Math.min(KEPT_TOKENS, KEPT_SHARE * thresholdTokens);
  const retired: number[] = [];
  let newerTokens = 0;
  let freed = thinkingTokens;
  for (const [at, result] of [...results.entries()].reverse()) {
    const tokens = estimateTokens(result.text);
    newerTokens += tokens;
    if (newerTokens <= keptTokens || tokens < SMALLEST_TOKENS || !mayRetire(result)) continue;
    retired.push(at);
    freed += tokens - estimateTokens(stubOf(result, `recover ${"0".repeat(15)}`));
  }
  const tokensAfter = Math.max(0, Math.round(contextTokens - freed));
  const isEnough = tokensAfter <= FULLEST * thresholdTokens && freed >= leastShareFreed * contextTokens;
  if (retired.length === 0 || !isEnough) return undefined;
  return { retired: retired.reverse(), tokensBefore: contextTokens, tokensAfter };
}

/** Answers to questions, plans, skills and subagents' reports are not of these kinds. A stub is too small. */
function mayRetire({ tool = "shell", input, command, isAnswered, mustStay }: HistoryResult): boolean {
  if (!isAnswered || mustStay || !RESULT_KINDS.some((kind) => kind === tool)) return false;
  return !INSTRUCTIONS.test(input?.path ?? command ?? "");
}

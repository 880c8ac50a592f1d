/** pi looks at the context's size after each turn, and compacts. Edits that are made at the turn's end come first. */
import {
  bestEffort,
  fileServices,
  type HistoryResult,
  type Host,
  RECOVER_COMMAND,
  recoveryTerms,
  retireResults,
  type Surroundings,
} from "@tof/adapter-kit/hook";
import type { Context, Pi } from "./api.ts";
import { type ContextEntry, listHistory } from "./history.ts";

const DEFAULT_RESERVE_TOKENS = 16_384;
/** As pi estimates it. */
const CHARACTERS_PER_TOKEN = 4;

/** Version 0.73 has none of this, and cannot store an edit. */
interface TurnEnd {
  outcome?: string;
  /** What the extensions before this one want to add to the session. */
  entries?: { type: string }[];
  context?: { contextEntries: ContextEntry[] };
}

interface Turn {
  pi: Pi;
  context: Context;
  host: Host;
  surroundings: Surroundings;
}

/** `undefined` unless pi is about to compact. */
function sizesIfFull({ pi, context }: Turn): { contextTokens: number; thresholdTokens: number } | undefined {
  const { enabled = true, reserveTokens, modelOverrides } = pi.getSettings?.().compaction ?? {};
  const usage = context.getContextUsage?.();
  if (!enabled || !usage?.tokens) return undefined;
  const ofModel = modelOverrides?.[`${context.model?.provider}/${context.model?.id}`];
  const thresholdTokens = usage.contextWindow - (ofModel?.reserveTokens ?? reserveTokens ?? DEFAULT_RESERVE_TOKENS);
  return usage.tokens > thresholdTokens ? { contextTokens: usage.tokens, thresholdTokens } : undefined;
}

/** Another extension can redact a result in each request, and only the shell's would pass it again when recovered. */
const keptUnlessShell = (result: HistoryResult): HistoryResult =>
  result.tool === undefined ? result : { ...result, mustStay: true };

const editOf = (targetId: string, content: unknown): object => ({
  type: "context_edit",
  targetId,
  replacement: { content },
});

/** The answer to `turn_end`. With none, pi's own summary runs on the history as it is. */
export function retireAtTurnEnd(event: TurnEnd, turn: Turn): { entries: object[] } | undefined {
  const { outcome, entries: proposed = [], context: current } = event;
  const { context, host, surroundings } = turn;
  // After an error pi may find that the request was too long, and then makes a summary whatever is freed.
  if (!current || outcome === "error" || proposed.some(({ type }) => type === "compaction")) return undefined;
  if (!surroundings.keepsTranscript || recoveryTerms(surroundings).cannotRecover) return undefined;
  const sizes = sizesIfFull(turn);
  if (!sizes) return undefined;

  const { results, withoutThinking, thinkingCharacters } = listHistory(current.contextEntries);
  const history = {
    ...sizes,
    results: surroundings.isAlone ? results : results.map(keptUnlessShell),
    thinkingTokens: thinkingCharacters / CHARACTERS_PER_TOKEN,
  };
  const session = context.sessionManager.getSessionId();
  const caller = { runtime: "pi", session, cwd: context.cwd, recoverCommand: RECOVER_COMMAND };
  const retired = retireResults(history, caller, fileServices(host));
  if (retired.kind !== "retired") return undefined;

  bestEffort(() => context.ui?.notify(`tof: ${retired.message}`, "info"));
  const stubs = retired.stubs.map(({ index, text }) => editOf(results[index]?.entryId ?? "", text));
  // pi writes them one by one. In this order, no thinking follows a stub wherever it is killed.
  const thinking = withoutThinking.map(({ entryId, content }) => editOf(entryId, content));
  return { entries: [...proposed, ...thinking, ...stubs] };
}

/** Lists a history's results for the pipeline's planner, and applies its plan to a copy of the messages. */
import { estimateTokens } from "@tof/core/internal";
import { type HistoryResult, messageOf, retirementConfig, retireResults } from "@tof/pipeline";
import { describeCall } from "./describe.ts";
import type { Describe, Format } from "./format.ts";
import type { HistoryFilter } from "./history-filter.ts";
import { fieldsOf } from "./outputs.ts";
import { identify } from "./results.ts";
import { type Setup, servicesOf } from "./setup.ts";
import type { Retirement, RetireOptions } from "./types.ts";

interface Retirer<Message> {
  setup: Setup;
  format: Format<Message>;
  results: HistoryFilter;
}

type Reason = NonNullable<Retirement<unknown>["reason"]>;

const WHY_NOT: Record<Reason, string> = {
  "within-budget": "the context is within its budget",
  "too-little": "too little would be freed",
  "would-not-last":
    "the originals would not outlast this process. It takes a fileStore, no `recovery` settings, and a level above strict",
  "store-failed": "the store did not take the originals",
  off: "tof is switched off",
  fault: "the messages could not be read",
};

/** @throws If a size is not a positive number. */
export function retire<Message>(
  messages: readonly Message[],
  options: RetireOptions,
  retirer: Retirer<Message>,
): Retirement<Message> {
  const { budget, contextTokens } = fieldsOf(options);
  if (!isSize(budget) || !isSize(contextTokens ?? budget))
    throw new TypeError("retire takes { budget, contextTokens? }, and each is a positive number of tokens.");
  try {
    return retireOverBudget(messages, options, retirer);
  } catch (error) {
    return notRetired(messages, "fault", messageOf(error));
  }
}

const isSize = (value: unknown): boolean => typeof value === "number" && value > 0;

function retireOverBudget<Message>(
  messages: readonly Message[],
  options: RetireOptions,
  retirer: Retirer<Message>,
): Retirement<Message> {
  const { setup, format } = retirer;
  const services = servicesOf(setup);
  // Before the budget, so that the first call shows an unfit store, and not the first full context.
  const config = retirementConfig(setup.caller, services);
  if ("reason" in config) return notRetired(messages, config.reason);
  if (!setup.store.putLasting) return notRetired(messages, "would-not-last");

  const describe: Describe = (call) => describeCall(call, setup);
  const { results, rest } = listResults(messages, describe, retirer);
  const withoutThinking = (all: Message[]): Message[] => all.flatMap((each) => format.withoutThinking(each) ?? []);
  const restTokens = tokensOf(rest, format);
  const contextTokens =
    options.contextTokens ?? results.reduce((sum, { text }) => sum + estimateTokens(text), restTokens);
  if (contextTokens <= options.budget) return notRetired(messages, "within-budget");

  const thinkingTokens = restTokens - tokensOf(withoutThinking(rest), format);
  const history = { results, contextTokens, thinkingTokens, thresholdTokens: options.budget };
  const outcome = retireResults(history, setup.caller, services);
  if (outcome.kind === "untouched") return notRetired(messages, outcome.reason, outcome.detail);

  const stubs = new Map(outcome.stubs.map(({ index, text }) => [index, text]));
  let index = 0;
  const stubbed = format.mapResults(messages, describe, ({ text }) => stubs.get(index++) ?? text);
  return { messages: withoutThinking(stubbed), retired: stubs.size, note: outcome.message };
}

/** Each result as the model reads it, and the messages without those texts. */
function listResults<Message>(
  messages: readonly Message[],
  describe: Describe,
  { setup, format, results: filter }: Retirer<Message>,
): { results: HistoryResult[]; rest: Message[] } {
  const lastReply = messages.findLastIndex((message) => format.isReply(message));
  const results: HistoryResult[] = [];
  const rest = format.mapResults(messages, describe, (given, { at, isData }) => {
    const identified = identify(given, setup);
    const { tool, command, input, failed, exitCode } = identified.result;
    results.push({
      tool,
      command,
      input,
      failed: failed || (exitCode ?? 0) !== 0,
      text: isData ? given.text : filter.preview(identified),
      original: { handle: identified.handle, text: given.text },
      isAnswered: at < lastReply,
    });
    return "";
  });
  return { results, rest };
}

function notRetired<Message>(messages: readonly Message[], reason: Reason, detail?: string): Retirement<Message> {
  const note = `not retired: ${WHY_NOT[reason]}${detail ? ` (${detail})` : ""}.`;
  return { messages: messages as Message[], retired: 0, reason, note };
}

const MEDIA = /^(?:image|file|media|audio|video|document|input_(?:image|file|audio))/;
/** About what a provider counts for a picture, whatever its bytes. */
const MEDIA_TOKENS = 1500;
const NOT_COUNTED = ["signature", "providerOptions"];

function tokensOf<Message>(messages: readonly Message[], format: Format<Message>): number {
  let media = 0;
  const contents = messages.map((message) => format.contentOf(message));
  const json = JSON.stringify(contents, (key, value: unknown) => {
    const { type } = fieldsOf(value);
    const isMedia = typeof type === "string" && MEDIA.test(type);
    if (isMedia) media++;
    return isMedia || NOT_COUNTED.includes(key) ? undefined : value;
  });
  return estimateTokens(json) + media * MEDIA_TOKENS;
}

/** The way of a retirement: may it happen, what is the plan, store the originals, count. An adapter applies it. */
import { classifyCommand, type ResultKind } from "@tof/core/internal";
import type { Original } from "@tof/recovery";
import type { Config } from "../config/config.ts";
import { bestEffort, messageOf } from "../errors.ts";
import type { Call, Caller } from "../results/call.ts";
import { ownerOf, sizesOf } from "../results/count.ts";
import { policyFor } from "../results/policy.ts";
import { followsConversation, type Store } from "../retention.ts";
import type { Services } from "../services/services.ts";
import { type History, type HistoryResult, planRetirement, type RetirementPlan } from "./plan.ts";
import { handlesIn, RETIRE_PROFILE, stubOf } from "./stub.ts";

export interface Retired {
  kind: "retired";
  /** For each retired result, its index in the history and the line to put in its place. */
  stubs: { index: number; text: string }[];
  /** One line for the user, without "tof: ". */
  message: string;
}

/** The history stays as it is, and the runtime's own summary runs. */
export interface NotRetired {
  kind: "untouched";
  reason: "off" | "would-not-last" | "too-little" | "store-failed";
  detail?: string;
}

type Retirer = Caller & Pick<Call, "recoverCommand">;

/** The settings, if this caller may retire results in its folder. */
export function retirementConfig(caller: Caller, services: Services): Config | NotRetired {
  const policy = policyFor(caller, services);
  if (policy.kind === "untouched" || policy.mode !== "safe" || !policy.config.retire)
    return { kind: "untouched", reason: "off" };
  // A stub is all that is left of its result, so it must still work after a resume.
  return followsConversation(policy.config) ? policy.config : { kind: "untouched", reason: "would-not-last" };
}

/** Only for a conversation whose transcript holds these results, since their originals outlast the session. */
export function retireResults(history: History, caller: Retirer, services: Services): Retired | NotRetired {
  const started = performance.now();
  const config = retirementConfig(caller, services);
  if ("reason" in config) return config;
  const results = history.results.map((result) => (mustPass(result, config) ? { ...result, mustStay: true } : result));
  const plan = planRetirement({ ...history, results });
  if (!plan) return { kind: "untouched", reason: "too-little" };

  const retired = plan.retired.map((index) => ({ index, result: results[index] as HistoryResult }));
  let stubs: Retired["stubs"];
  try {
    stubs = retired.map(({ index, result }) => ({ index, text: storeAndStub(result, caller, services) }));
  } catch (error) {
    return { kind: "untouched", reason: "store-failed", detail: messageOf(error) };
  }

  if (config.metrics.enabled) {
    const sizes = sizesOf(
      retired.map(({ result }) => result.text).join("\n"),
      stubs.map(({ text }) => text).join("\n"),
    );
    const about = {
      ...ownerOf(caller),
      outcome: "retired",
      results: stubs.length,
      profiles: [RETIRE_PROFILE],
    } as const;
    const latencyMs = Math.round(performance.now() - started);
    bestEffort(() => services.record({ ...about, ...sizes, latencyMs }, config.metrics));
  }
  return { kind: "retired", stubs, message: messageAbout(plan) };
}

/** What the user has told tof to keep its hands off. */
function mustPass({ tool = "shell", command }: HistoryResult, { tools, commands }: Config): boolean {
  if (tools?.[tool as ResultKind] === false) return true;
  const hasCommands = Object.keys(commands).length > 0;
  return hasCommands && command !== undefined && classifyCommand(command, commands).hold === "passthrough";
}

/** Throws if the store cannot take the original. */
function storeAndStub(
  result: HistoryResult,
  { runtime, session, recoverCommand }: Retirer,
  services: Services,
): string {
  const { store } = services;
  if (!store.putLasting) throw new Error("the store cannot keep originals beyond the session");
  const named = handlesIn(result.text);
  const held = named.length > 0 ? (store.keepAlive?.(session, named) ?? []) : [];
  const earlier = earlierOriginal(result, held, store);
  if (earlier) return stubOf(result, `${recoverCommand} ${earlier.handle}`, earlier.stdout);

  const { command = "", tool, input, failed } = result;
  const { handle, text: stdout } = result.original ?? { handle: services.newHandle(), text: result.text };
  const original: Original = { stdout, command, tool, input, failed, runtime, profiles: [RETIRE_PROFILE] };
  store.putLasting(session, handle, original);
  return stubOf(result, `${recoverCommand} ${handle}`, stdout);
}

/** What tof stored when it filtered this result. A footer that the result only quotes names another call's. */
function earlierOriginal(
  { command = "", input }: HistoryResult,
  held: string[],
  store: Store,
): { handle: string; stdout: string } | undefined {
  const [handle, ...others] = held;
  const entry = handle !== undefined && others.length === 0 ? bestEffort(() => store.get?.(handle)) : undefined;
  const isSameCall = entry?.command === command && JSON.stringify(entry.input) === JSON.stringify(input);
  return isSameCall ? entry : undefined;
}

const thousands = (tokens: number): string => `${Math.round(tokens / 1000)}k`;

function messageAbout({ retired, tokensBefore, tokensAfter }: RetirementPlan): string {
  const results = `${retired.length} old ${retired.length === 1 ? "result" : "results"}`;
  return `retired ${results}, ${thousands(tokensBefore)} → ${thousands(tokensAfter)} tokens. Every message was kept.`;
}

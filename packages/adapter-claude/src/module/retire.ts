/** Answers a compaction with the same conversation, its old results retired. The worker plans, and stores them. */
import type { RetireRequest } from "../protocol.ts";
import type { Connection } from "./connection.ts";
import type { Conversation } from "./conversation.ts";
import { History } from "./history.ts";
import type { Compaction, Row, Runtime } from "./runtime.ts";

/** Earlier versions bring the full results back at a resume, and each reply twice. */
const FIRST_VERSION = "2.1.358";
/** Where the context is not full, a retirement has to free this share of it to be worth a lost cache. */
const GOOD_SHARE = 0.25;
/** Only for a subagent's newest results, which no usage has counted yet. It errs on the large side. */
const CHARACTERS_PER_TOKEN = 3;
const ALL_ROWS = 4096;

const NOT_AHEAD = { skip: "tof will retire old results instead" };
const NOT_AFTER_ALL = { skip: "tof found too little to retire" };

type Sizes = Pick<RetireRequest, "contextTokens" | "thresholdTokens" | "leastShareFreed">;

export class Retirer {
  /** The compaction that comes next is tof's own, so no summary may take its place. */
  private isOwnCompaction = false;

  constructor(
    private readonly connection: Connection,
    private readonly conversation: Conversation,
  ) {}

  /** `undefined` where Claude Code's own summary is to run. Any fault means that too. */
  async answer(runtime: Runtime, event: Compaction): Promise<{ messages: Row[] } | { skip: string } | undefined> {
    const isOwn = this.isOwnCompaction;
    this.isOwnCompaction = false;
    const wantsSummary = Boolean(event.instructions?.trim()) || (event.trigger === "plugin" && !isOwn);
    if (wantsSummary) return undefined;
    const messages = await this.retire(runtime, event).catch(() => undefined);
    if (!messages) return isOwn ? NOT_AFTER_ALL : undefined;
    return event.trigger === "precompute" ? NOT_AHEAD : { messages };
  }

  /** After a resume whose cache has expired, the first request costs the whole conversation anyway. */
  async useColdCache(runtime: Runtime, isInteractive: boolean): Promise<void> {
    const trial: Compaction = { trigger: "precompute", messages: await runtime.rows(undefined, ALL_ROWS) };
    if (!(await this.retire(runtime, trial))) return;
    this.isOwnCompaction = true;
    await runtime.startCompaction(isInteractive).catch(() => {
      this.isOwnCompaction = false;
    });
  }

  /** For `precompute`, it only finds out whether it could. */
  private async retire(runtime: Runtime, event: Compaction): Promise<Row[] | undefined> {
    const { connection, conversation } = this;
    if (!connection.link || (await runtime.version()).localeCompare(FIRST_VERSION, "en", { numeric: true }) < 0)
      return undefined;
    const place = await conversation.place(runtime, event.agentId);
    if (!(await connection.ask(runtime, { kind: "may-retire", ...place }))?.mayRetire) return undefined;

    const history = new History(event.messages, await runtime.request(event.agentId));
    const results = history.list();
    const unanswered = results.reduce((sum, { text, isAnswered }) => sum + (isAnswered ? 0 : text.length), 0);
    const sizes = await sizesOf(runtime, event, unanswered / CHARACTERS_PER_TOKEN);
    const isTrial = event.trigger === "precompute";
    const answer = sizes && (await connection.ask(runtime, { kind: "retire", ...place, ...sizes, results, isTrial }));
    if (answer?.kind !== "retired") return undefined;
    if (!isTrial) runtime.tellUser(answer.message);
    return history.withStubs(answer.stubs);
  }
}

async function sizesOf(
  runtime: Runtime,
  { trigger, agentId }: Compaction,
  unansweredTokens: number,
): Promise<Sizes | undefined> {
  if (agentId !== undefined) {
    // A subagent's threshold is not told, but its last request was still below it.
    const lastRequest = await runtime.tokensOfAgent(agentId);
    return lastRequest ? { contextTokens: lastRequest + unansweredTokens, thresholdTokens: lastRequest } : undefined;
  }
  const { contextTokens, thresholdTokens } = await runtime.usage();
  if (trigger !== "auto") return { contextTokens, thresholdTokens, leastShareFreed: GOOD_SHARE };
  // After "prompt is too long", the true limit lies below the threshold.
  return { contextTokens, thresholdTokens: Math.min(thresholdTokens, contextTokens) };
}

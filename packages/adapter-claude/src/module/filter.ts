import type { ResultRequest } from "../protocol.ts";
import { type Block, textsOf, withTexts } from "./blocks.ts";
import type { Connection } from "./connection.ts";
import type { Conversation } from "./conversation.ts";
import type { ModuleSettings, Row, Runtime } from "./runtime.ts";

/** A shorter result cannot gain enough to be worth starting Node for. */
const WORTH_A_START = 448;
/** A result's call is nearly always among the last few rows, and listing more takes longer. */
const ROWS_TO_SEARCH = [16, 4096];

/** Hands each result to the worker. It holds no filtering logic. */
export class Filter {
  /** Each waits here only until its call's result is appended. */
  private readonly records = new Map<string, object>();

  constructor(
    private readonly connection: Connection,
    private readonly conversation: Conversation,
    private readonly settings: ModuleSettings,
  ) {}

  /** A tool's record says what its result's text does not: how a command ended, and what stands around an edit. */
  noteRecord(callId: string, { stdout: _stdout, ...record }: Record<string, unknown>): void {
    if (this.connection.link) this.records.set(callId, record);
  }

  /** The block as the model is to read it. Any fault leaves it as it is. */
  async filter(runtime: Runtime, agent: string | undefined, block: Block): Promise<Block> {
    const { tool_use_id: callId } = block;
    if (block.type !== "tool_result" || callId === undefined) return block;
    if (this.conversation.isAppendedAgain(agent, callId)) return block;
    const texts = await this.ask(runtime, agent, callId, block).catch(() => undefined);
    this.records.delete(callId);
    return texts ? withTexts(block, texts) : block;
  }

  private async ask(
    runtime: Runtime,
    agent: string | undefined,
    callId: string,
    block: Block,
  ): Promise<string[] | undefined> {
    const { connection, conversation, settings } = this;
    await connection.retryIfDue(runtime);
    const texts = textsOf(block);
    const isTooSmall = connection.link?.startsEachTime && texts.join("").length < WORTH_A_START;
    if (!connection.link || isTooSmall) return undefined;

    const [place, use] = await Promise.all([conversation.place(runtime, agent), findCall(runtime, agent, callId)]);
    if (!use) return undefined;
    const { file_path: path } = (use.input ?? {}) as { file_path?: unknown };
    if (use.tool === "Read" && !block.is_error) conversation.noteRead(agent, path);
    // Claude Code shows the lines around an edit only to a model that has read none of the file.
    const record = use.tool === "Edit" && conversation.hasRead(agent, path) ? undefined : this.records.get(callId);
    const call: ResultRequest["call"] = { name: use.tool, args: use.input, isError: block.is_error === true, record };
    const { filtersFailures } = settings;
    const answer = await connection.ask(runtime, { kind: "result", ...place, call, texts, filtersFailures });
    if (answer?.warning) runtime.tellUser(answer.warning);
    if (answer && conversation.saving.add(answer.tokens)) runtime.redraw();
    return answer?.texts;
  }
}

async function findCall(
  runtime: Runtime,
  agent: string | undefined,
  callId: string,
): Promise<Row["toolUses"][number] | undefined> {
  for (const count of ROWS_TO_SEARCH) {
    const uses = (await runtime.rows(agent, count)).flatMap(({ toolUses }) => toolUses);
    const use = uses.findLast(({ tool_use_id }) => tool_use_id === callId);
    if (use) return use;
  }
  return undefined;
}

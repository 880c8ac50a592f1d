import { RECOVER_COMMAND } from "@tof/adapter-kit/hook";
import type { ResultRequest } from "../protocol.ts";
import { type Block, textsOf, withTexts } from "./blocks.ts";
import { takeCharge } from "./ownership.ts";
import type { ModuleSettings, Row, Runtime } from "./runtime.ts";
import { Saving } from "./saving.ts";
import type { WorkerLink } from "./worker-link.ts";

const FAULTS_TO_GIVE_UP = 3;
const GIVEN_UP = `The worker failed ${FAULTS_TO_GIVE_UP} times in a row, so it is off until Claude Code restarts. Run: tof doctor`;

/** A shorter result cannot gain enough to be worth starting Node for. */
const WORTH_A_START = 448;
/** A result's call is nearly always among the last few rows, and listing more takes longer. */
const ROWS_TO_SEARCH = [16, 4096];

/** The module's state, and what it does at each event. It holds no filtering logic: that is the worker's. */
export class Filter {
  private link: WorkerLink | undefined;
  /** Each waits here only until its call's result is appended. */
  private readonly shellRecords = new Map<string, object>();
  private saving = new Saving();

  constructor(private readonly settings: ModuleSettings) {}

  /** Whether this module is the one that filters. */
  async start(runtime: Runtime): Promise<boolean> {
    this.link ??= await takeCharge(runtime, this.settings);
    return this.link !== undefined;
  }

  /** A result's text does not say how its command ended, and this record does. */
  noteShellRecord(callId: string, { stdout: _, ...record }: Record<string, unknown>): void {
    if (this.link) this.shellRecords.set(callId, record);
  }

  /** The block as the model is to read it. Any fault leaves it as it is. */
  async filter(runtime: Runtime, agent: string | undefined, block: Block): Promise<Block> {
    const { link } = this;
    const { tool_use_id: callId } = block;
    if (!link || block.type !== "tool_result" || callId === undefined) return block;
    const shown = await this.ask(runtime, link, agent, callId, block).catch(() => block);
    this.shellRecords.delete(callId);
    if (link.faults >= FAULTS_TO_GIVE_UP) await this.giveUp(runtime);
    return shown;
  }

  async recover(runtime: Runtime, input: unknown): Promise<string> {
    const cwd = await runtime.cwd();
    const answer = await this.link?.ask(runtime, { kind: "recover", cwd, input });
    return answer?.text ?? `tof's worker did not answer. Run ${RECOVER_COMMAND} in the shell instead.`;
  }

  /** Also at `/clear`, after which the process goes on with another conversation. */
  async endSession(runtime: Runtime, session: string): Promise<void> {
    this.saving = new Saving();
    this.shellRecords.clear();
    runtime.showStatus(undefined);
    if (!this.settings.standsAlone) return;
    const cwd = await runtime.cwd();
    await this.link?.tellApart(runtime, { kind: "end", session, cwd });
  }

  private async ask(
    runtime: Runtime,
    link: WorkerLink,
    agent: string | undefined,
    callId: string,
    block: Block,
  ): Promise<Block> {
    const [session, cwd, use] = await Promise.all([runtime.session(), runtime.cwd(), findCall(runtime, agent, callId)]);
    if (!use) return block;
    const texts = textsOf(block);
    const call = {
      name: use.tool,
      args: use.input,
      isError: block.is_error === true,
      record: this.shellRecords.get(callId),
    };
    const { filtersFailures, standsAlone: isOptedIn } = this.settings;
    const isWorthAsking = !link.startsEachTime || texts.join("").length >= WORTH_A_START;
    const answer = isWorthAsking
      ? await link.ask(runtime, { kind: "result", session, cwd, call, texts, filtersFailures, isOptedIn })
      : undefined;

    if (answer?.warning) runtime.tellUser(answer.warning);
    this.count(runtime, isRecovery(call) ? [] : texts, answer?.texts ?? texts);
    return answer?.texts ? withTexts(block, answer.texts) : block;
  }

  private count(runtime: Runtime, without: readonly string[], read: readonly string[]): void {
    this.saving.add(without, read);
    runtime.showStatus(this.saving.line);
  }

  /** The settings hook takes shell output back. */
  private async giveUp(runtime: Runtime): Promise<void> {
    if (!this.link) return;
    this.link = undefined;
    runtime.tellUser(GIVEN_UP);
    await runtime.setOwner(undefined);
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

function isRecovery({ name, args }: ResultRequest["call"]): boolean {
  const { command } = (args ?? {}) as { command?: unknown };
  return name.endsWith(RECOVER_COMMAND) || (typeof command === "string" && command.includes(`${RECOVER_COMMAND} `));
}

import { RECOVER_COMMAND } from "@tof/adapter-kit/hook";
import { agentKey, type ResultRequest } from "../protocol.ts";
import { type Block, isOneText, textsOf, withTexts } from "./blocks.ts";
import { answeredIn, areAllIn, entriesFor, resultsInRequest, usesIn, WINDOW } from "./context.ts";
import { takeCharge } from "./ownership.ts";
import { Repairs } from "./repair.ts";
import type { ModuleSettings, Row, Runtime } from "./runtime.ts";
import { Saving } from "./saving.ts";
import type { WorkerLink } from "./worker-link.ts";

const FAULTS_TO_GIVE_UP = 3;
const GIVEN_UP = `The worker failed ${FAULTS_TO_GIVE_UP} times in a row, so it is off until Claude Code restarts. Run: tof doctor`;

/** A shorter result cannot gain enough to be worth starting Node for. */
const WORTH_A_START = 448;
const REMEMBERED_CALLS = 2000;
const ALL_ROWS = 4096;

/** The module's state, and what it does at each event. It holds no filtering logic: that is the worker's. */
export class Filter {
  private link: WorkerLink | undefined;
  private readonly arrivals = new Map<string, number>();
  /** When each agent's conversation was last compacted. */
  private readonly compactions = new Map<string | undefined, number>();
  private readonly shellRecords = new Map<string, object>();
  private readonly repairs = new Repairs();
  private saving = new Saving();
  /** It stays set once the worker is given up, since the references that were made still need their repair. */
  private isInCharge = false;
  private wasCompacted = false;

  constructor(private readonly settings: ModuleSettings) {}

  /** Whether this module is the one that filters. */
  async start(runtime: Runtime): Promise<boolean> {
    this.link ??= await takeCharge(runtime, this.settings);
    this.isInCharge = this.link !== undefined;
    return this.isInCharge;
  }

  /** A result's text does not say how its command ended, and this record does. */
  noteShellRecord(callId: string, { stdout: _, ...record }: Record<string, unknown>): void {
    if (this.link) remember(this.shellRecords, callId, record);
  }

  /** The block as the model is to read it. Any fault leaves it as it is. */
  async filter(runtime: Runtime, agent: string | undefined, block: Block): Promise<Block> {
    const { link } = this;
    const { tool_use_id: callId } = block;
    if (!link || block.type !== "tool_result" || callId === undefined) return block;
    if (this.repairs.takeRebuilt(callId)) {
      this.count(runtime, [], textsOf(block));
      return block;
    }
    const shown = await this.ask(runtime, link, agent, callId, block).catch(() => block);
    this.shellRecords.delete(callId);
    if (link.faults >= FAULTS_TO_GIVE_UP) await this.giveUp(runtime);
    return shown;
  }

  /** The rows that a compaction keeps, mended. */
  afterCompaction(agent: string | undefined, rows: readonly Row[]): readonly Row[] {
    this.noteCompaction(agent);
    return this.isInCharge ? this.repairs.mend(rows) : rows;
  }

  noteCompaction(agent: string | undefined): void {
    this.compactions.set(agent, Date.now());
    if (agent === undefined) this.wasCompacted = true;
  }

  /** Summarising from the rewind menu gives no chance to mend the rows, so the next turn begins with a note. */
  async beforeTurn(runtime: Runtime): Promise<void> {
    if (!this.wasCompacted || !this.isInCharge) return;
    this.wasCompacted = false;
    const results = resultsInRequest(await runtime.request(undefined, ALL_ROWS));
    const cwd = await runtime.cwd();
    // A module that redacts results after this one would not see a note.
    const mayQuote = (await this.link?.ask(runtime, () => ({ kind: "rivals", cwd })))?.isAlone === true;
    for (const note of this.repairs.notesFor(results, mayQuote)) await runtime.addNote(note);
  }

  async recover(runtime: Runtime, input: unknown): Promise<string> {
    const cwd = await runtime.cwd();
    const answer = await this.link?.ask(runtime, () => ({ kind: "recover", cwd, input }));
    return answer?.text ?? `tof's worker did not answer. Run ${RECOVER_COMMAND} in the shell instead.`;
  }

  /** Also at `/clear`, after which the process goes on with another conversation. */
  async endSession(runtime: Runtime, session: string): Promise<void> {
    this.saving = new Saving();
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
    remember(this.arrivals, callId, Date.now());
    const [session, cwd, rows] = await Promise.all([
      runtime.session(),
      runtime.cwd(),
      runtime.rows(agent, WINDOW.rows),
    ]);
    const use = usesIn(rows).get(callId);
    if (!use) return block;
    const texts = textsOf(block);
    const answered = answeredIn(rows, (id) => (this.arrivals.get(id) ?? 0) > (this.compactions.get(agent) ?? 0));
    const call = { name: use.tool, input: use.input, isError: block.is_error === true };
    const request: Omit<ResultRequest, "context"> = {
      kind: "result",
      session,
      agent,
      cwd,
      callId,
      call: { ...call, record: this.shellRecords.get(callId) },
      texts,
      filtersFailures: this.settings.filtersFailures,
      isOptedIn: this.settings.standsAlone,
    };
    const isWorthAsking = !link.startsEachTime || texts.join("").length >= WORTH_A_START;
    // The versions that cannot hold a worker also undo a repair when the conversation is resumed.
    const canBeRepaired = isOneText(block) && !link.startsEachTime;
    const answer = isWorthAsking
      ? await link.ask(runtime, (held) => ({
          ...request,
          context: entriesFor(held, agentKey(request), canBeRepaired ? answered : [], this.arrivals),
        }))
      : undefined;

    const targets = answered.filter(({ id }) => answer?.targets.includes(id));
    if (answer?.warning) runtime.tellUser(answer.warning);
    if (targets.length > 0) {
      // The rows are cheap to list, but only the request says for certain what the model has.
      if (!areAllIn(targets, resultsInRequest(await runtime.request(agent, WINDOW.rows)))) return block;
      this.repairs.remember(callId, texts.join(""), targets);
    }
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

function remember<Value>(byCall: Map<string, Value>, callId: string, value: Value): void {
  byCall.set(callId, value);
  const [oldest] = byCall.keys();
  if (byCall.size > REMEMBERED_CALLS && oldest !== undefined) byCall.delete(oldest);
}

function isRecovery({ name, input }: ResultRequest["call"]): boolean {
  const { command } = (input ?? {}) as { command?: unknown };
  return name.endsWith(RECOVER_COMMAND) || (typeof command === "string" && command.includes(`${RECOVER_COMMAND} `));
}

import { handlesIn, RECOVER_COMMAND } from "@tof/adapter-kit/hook";
import type { Place } from "../protocol.ts";
import type { Connection } from "./connection.ts";
import type { ModuleSettings, Row, Runtime } from "./runtime.ts";
import { Saving } from "./saving.ts";

const ALL_ROWS = 4096;

/** What the module knows of the conversation, apart from any one result. `undefined` names the main agent. */
export class Conversation {
  saving = new Saving();
  private readonly toolsOfSubagents = new Map<string, Set<string>>();
  /** What cannot change within a turn is asked once. After a resume, no offer says which tools the main agent has. */
  private ofThisTurn: Promise<[session: string, transcript: string, mainTools: string[]]> | undefined;
  /** For each agent, the files that it has read any part of since its last compaction. */
  private readonly readFiles = new Map<string | undefined, Set<unknown>>();
  /** For each agent, the calls whose results it had at its last compaction. */
  private readonly compactedCalls = new Map<string | undefined, Set<string>>();
  private wasResumed = false;

  constructor(
    private readonly connection: Connection,
    private readonly settings: ModuleSettings,
  ) {}

  noteOffer(subagent: string, tool: string): void {
    addTo(this.toolsOfSubagents, subagent, tool);
  }

  noteRead(agent: string | undefined, path: unknown): void {
    addTo(this.readFiles, agent, path);
  }

  hasRead(agent: string | undefined, path: unknown): boolean {
    return this.readFiles.get(agent)?.has(path) ?? false;
  }

  async place(runtime: Runtime, agent: string | undefined): Promise<Place> {
    this.ofThisTurn ??= Promise.all([runtime.session(), runtime.transcript(), runtime.tools()]);
    const [[session, transcript, mainTools], cwd] = await Promise.all([this.ofThisTurn, runtime.cwd()]);
    const has = (tool: string): boolean =>
      agent === undefined ? mainTools.includes(tool) : (this.toolsOfSubagents.get(agent)?.has(tool) ?? false);
    const isOptedIn = this.settings.standsAlone;
    return {
      session,
      cwd,
      transcript,
      hasShell: has("Bash"),
      hasRecoverTool: has(`mcp__tof__${RECOVER_COMMAND}`),
      isOptedIn,
    };
  }

  noteCompaction(agent: string | undefined, rows: readonly Row[]): void {
    const calls = rows.flatMap(({ toolResults = [] }) => toolResults).map(({ tool_use_id }) => tool_use_id);
    this.compactedCalls.set(agent, new Set(calls));
    this.readFiles.delete(agent);
  }

  /** Claude Code appends the results that a compaction keeps once more. They were sent, and must not change. */
  isAppendedAgain(agent: string | undefined, callId: string): boolean {
    return this.compactedCalls.get(agent)?.delete(callId) ?? false;
  }

  noteResume(): void {
    this.wasResumed = true;
    this.ofThisTurn = undefined;
  }

  async beforeTurn(runtime: Runtime): Promise<void> {
    this.ofThisTurn = undefined;
    if (!this.wasResumed || !this.connection.link) return;
    this.wasResumed = false;
    // A fork has a new session id, and its footers name the originals of the old one.
    const results = (await runtime.rows(undefined, ALL_ROWS)).flatMap(({ toolResults = [] }) => toolResults);
    const handles = results.flatMap(({ text }) => handlesIn(text));
    await this.connection.ask(runtime, { kind: "resumed", session: await runtime.session(), handles });
  }

  async recover(runtime: Runtime, input: unknown): Promise<string> {
    const answer = await this.connection.ask(runtime, { kind: "recover", cwd: await runtime.cwd(), input });
    return answer?.text ?? `tof's worker did not answer. Run ${RECOVER_COMMAND} in the shell instead.`;
  }

  /** Also at `/clear`, after which the process goes on with another conversation. */
  async end(runtime: Runtime, session: string): Promise<void> {
    this.saving = new Saving();
    this.compactedCalls.clear();
    this.readFiles.clear();
    this.ofThisTurn = undefined;
    this.toolsOfSubagents.clear();
    runtime.redraw();
    if (this.settings.standsAlone)
      await this.connection.link?.tellApart(runtime, { kind: "end", session, cwd: await runtime.cwd() });
  }
}

function addTo<Key, Value>(sets: Map<Key, Set<Value>>, key: Key, value: Value): void {
  sets.set(key, (sets.get(key) ?? new Set<Value>()).add(value));
}

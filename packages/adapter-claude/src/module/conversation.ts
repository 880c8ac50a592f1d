import { handlesIn, RECOVER_COMMAND } from "@tof/adapter-kit/hook";
import type { Place } from "../protocol.ts";
import type { Connection } from "./connection.ts";
import type { ModuleSettings, Row, Runtime } from "./runtime.ts";
import { Saving } from "./saving.ts";

const ALL_ROWS = 4096;

/** What the module knows of the conversation, apart from any one result. `undefined` names the main agent. */
export class Conversation {
  saving = new Saving();
  private readonly agentsWithShell = new Set<string | undefined>();
  private readonly agentsWithRecoverTool = new Set<string | undefined>();
  /** For each agent, the calls whose results it had at its last compaction. */
  private readonly compactedCalls = new Map<string | undefined, Set<string>>();
  private wasResumed = false;

  constructor(
    private readonly connection: Connection,
    private readonly settings: ModuleSettings,
  ) {}

  noteOffer(agent: string | undefined, tool: string, isOffered: boolean): void {
    const agents = tool === "Bash" ? this.agentsWithShell : this.agentsWithRecoverTool;
    if (isOffered) agents.add(agent);
    else agents.delete(agent);
  }

  async place(runtime: Runtime, agent: string | undefined): Promise<Place> {
    const [session, cwd, transcript] = await Promise.all([runtime.session(), runtime.cwd(), runtime.transcript()]);
    const canRecover = this.agentsWithShell.has(agent) || this.agentsWithRecoverTool.has(agent);
    return { session, cwd, transcript, canRecover, isOptedIn: this.settings.standsAlone };
  }

  noteCompaction(agent: string | undefined, rows: readonly Row[]): void {
    const calls = rows.flatMap(({ toolResults = [] }) => toolResults).map(({ tool_use_id }) => tool_use_id);
    this.compactedCalls.set(agent, new Set(calls));
  }

  /** Claude Code appends the results that a compaction keeps once more. They were sent, and must not change. */
  isAppendedAgain(agent: string | undefined, callId: string): boolean {
    return this.compactedCalls.get(agent)?.delete(callId) ?? false;
  }

  noteResume(): void {
    this.wasResumed = true;
  }

  /** A fork has a new session id, and its footers name the originals of the old one. */
  async keepOriginalsAlive(runtime: Runtime): Promise<void> {
    if (!this.wasResumed || !this.connection.link) return;
    this.wasResumed = false;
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
    runtime.redraw();
    if (this.settings.standsAlone)
      await this.connection.link?.tellApart(runtime, { kind: "end", session, cwd: await runtime.cwd() });
  }
}

import { delimiter } from "node:path";
import { bestEffort, createHost, endSession, fileServices, type Host, recoverPage } from "@tof/pipeline";
import { callOf, reportToProbe } from "../hook/answer.ts";
import type { Hook, ResultEvent } from "../hook/contract.ts";
import { textOfBlock } from "../hook/tools.ts";
import { layoutOf } from "../layout.ts";
import { Agent } from "./agent.ts";
import { type Outgoing, referenceTo, type StoredReference } from "./references.ts";

/** What a plugin's bundle exports as `plugin`. The loader that install writes passes the pinned XDG variables. */
export type PluginFactory<Plugin> = (variables: Record<string, string>, overrides?: Partial<Host>) => Plugin;

/** A plugin is handed a result as a list of blocks, and each text among them is filtered on its own. */
export interface PluginHook<Native = unknown> extends Hook<Native> {
  /** Only an event with an `id` can get references. */
  decode(payload: unknown, block?: number): ResultEvent<Native> | undefined;
  /** The block's new text. */
  encode(native: Native, text: string): { text: string };
}

/** What the plugin is to do about one result. */
export interface PluginAnswer {
  /** To be put in the place of the result's blocks. */
  content?: unknown[];
  /** To be stored beside the result, which stays whole. See `references.ts`. */
  reference?: StoredReference | undefined;
  /** For the user. */
  warning?: string | undefined;
}

type BlockAnswer = Omit<PluginAnswer, "content"> & { text?: string };

/** A server may see any number of sessions. One that is forgotten starts afresh with its next request. */
const REMEMBERED_AGENTS = 32;

/** tof inside a runtime's own process, where an exception could cost the result. Only `recover` throws. */
export class InProcess {
  private readonly host: Host;
  /** The sessions that may own originals, each with its folder. */
  private readonly sessions = new Map<string, string | undefined>();
  /** By session, the one used last at the end. */
  private readonly agents = new Map<string, Agent>();

  constructor(variables: Record<string, string>, overrides: Partial<Host> = {}) {
    this.host = { ...createHost({ ...process.env, ...variables }), ...overrides };
  }

  /** Puts `tof-recover` on the PATH of the shells that this process starts. */
  offerRecoverCommand(): void {
    const { binDir } = layoutOf(this.host.paths);
    const folders = process.env.PATH?.split(delimiter);
    if (folders && !folders.includes(binDir)) process.env.PATH = [...folders, binDir].join(delimiter);
  }

  /** To be called before each request, with a way to list the results in it. Without it there are no references. */
  prepareRequest(session: string, read: () => readonly Outgoing[]): void {
    bestEffort(() => this.agentOf(session).prepareRequest(read));
  }

  /** @param content The blocks of the result in `payload`. */
  answer<Native>(hook: PluginHook<Native>, payload: unknown, content: unknown): PluginAnswer {
    if (!Array.isArray(content)) return {};
    const answers = content.map((block, at) => bestEffort(() => this.answerBlock(hook, payload, block, at)) ?? {});
    const replace = (block: object, at: number): object => {
      const text = answers[at]?.text;
      return text === undefined ? block : { ...block, text };
    };
    return {
      ...(answers.some(({ text }) => text !== undefined) && { content: content.map(replace) }),
      reference: answers[0]?.reference,
      warning: answers.find(({ warning }) => warning)?.warning,
    };
  }

  recover(cwd: string, input: unknown): string {
    return recoverPage(this.host, cwd, input);
  }

  endSessions(): void {
    for (const [session, cwd] of this.sessions) bestEffort(() => endSession(this.host, session, cwd));
    this.sessions.clear();
    this.agents.clear();
  }

  private answerBlock<Native>(hook: PluginHook<Native>, payload: unknown, block: unknown, at: number): BlockAnswer {
    const fullText = textOfBlock(block);
    const event = hook.decode(payload, at);
    if (fullText === undefined || !event) return {};
    this.sessions.set(event.session, event.cwd);
    // A stored reference stands for the first block.
    const call = { ...callOf(hook, event, this.host), id: at === 0 ? event.id : undefined };
    const { outcome, targets } = this.agentOf(event.session).handle(call);
    reportToProbe(outcome, this.host);
    const { warning } = outcome;
    if (outcome.kind !== "replaced") return { warning };
    const { text } = hook.encode(event.native, outcome.text);
    return targets.length > 0 ? { reference: referenceTo(targets, text, fullText), warning } : { text, warning };
  }

  private agentOf(session: string): Agent {
    const agent = this.agents.get(session) ?? new Agent(fileServices(this.host));
    this.agents.delete(session);
    this.agents.set(session, agent);
    const [oldest = session] = this.agents.keys();
    if (this.agents.size > REMEMBERED_AGENTS) this.agents.delete(oldest);
    return agent;
  }
}

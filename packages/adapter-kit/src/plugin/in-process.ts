import { delimiter } from "node:path";
import {
  bestEffort,
  type Call,
  createHost,
  endSession,
  fileServices,
  filterResult,
  type Host,
  handlesIn,
  keepAlive,
  OTHER_PLUGINS_VARIABLE,
  type Outcome,
  recoverPage,
} from "@tof/pipeline";
import { reportToProbe } from "../hook/answer.ts";
import { layoutOf } from "../layout.ts";

/** What a plugin's bundle exports as `plugin`. The loader that install writes passes the pinned XDG variables. */
export type PluginFactory<Plugin> = (variables: Record<string, string>, overrides?: Partial<Host>) => Plugin;

/** A plugin is handed a result as a list of blocks, and each text among them is filtered on its own. */
export interface PluginHook {
  /** `undefined` for an unknown shape, and for a block that is not the tool's own text. */
  decode(payload: unknown, host: Host, block?: number): Call | undefined;
}

/** What the plugin is to do about one result. */
export interface PluginAnswer {
  /** To be put in the place of the result's blocks. */
  content?: unknown[];
  /** For the user. */
  warning?: string | undefined;
}

/** For a runtime that shows less of a result than usual. */
interface PageLimits {
  bytes?: number;
  lines?: number;
}

/** For the agent's shell, and for `recover`: tells the recovery of originals whether other plugins are loaded now. */
export const recoveryVariables = (runtime: string, isAlone: boolean): Record<string, string> => ({
  [OTHER_PLUGINS_VARIABLE]: isAlone ? "" : runtime,
});

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** tof inside a runtime's own process, where an exception could cost the result. Only `recover` throws. */
export class InProcess {
  readonly host: Host;
  /** The sessions that may own originals, each with its folder. */
  private readonly sessions = new Map<string, string | undefined>();
  private readonly renewed = new Set<string>();

  constructor(variables: Record<string, string>, overrides: Partial<Host> = {}) {
    this.host = { ...createHost({ ...process.env, ...variables }), ...overrides };
  }

  /** Puts `tof-recover` on the PATH of the shells that this process starts. */
  offerRecoverCommand(): void {
    const { binDir } = layoutOf(this.host.paths);
    const folders = process.env.PATH?.split(delimiter);
    if (folders && !folders.includes(binDir)) process.env.PATH = [...folders, binDir].join(delimiter);
  }

  /** @param content The blocks of the result in `payload`. */
  answer(hook: PluginHook, payload: unknown, content: unknown): PluginAnswer {
    if (!Array.isArray(content)) return {};
    const outcomes = content.map((_, at) => bestEffort(() => this.filterBlock(hook, payload, at)));
    const warning = outcomes.find((outcome) => outcome?.warning)?.warning;
    if (!outcomes.some((outcome) => outcome?.kind === "replaced")) return { warning };
    const shown = outcomes.map((outcome, at) =>
      outcome?.kind === "replaced" ? { ...content[at], text: outcome.text } : content[at],
    );
    return { content: shown, warning };
  }

  /** @param variables From `recoveryVariables`. */
  recover(cwd: string, input: unknown, variables: Record<string, string>, page: PageLimits = {}): string {
    const host = { ...this.host, env: { ...this.host.env, ...variables } };
    return recoverPage(host, cwd, input, undefined, page.bytes, page.lines);
  }

  /**
   * Once for each session: keeps the originals that its history names for as long as the session itself. After a
   * fork they are another session's.
   * @param history The runtime's messages, in any shape.
   */
  renewOriginals(session: string, history: unknown): void {
    if (this.renewed.has(session)) return;
    this.renewed.add(session);
    const handles = bestEffort(() => textsIn(history).flatMap(handlesIn)) ?? [];
    keepAlive(this.host, session, handles);
  }

  endSessions(): void {
    for (const [session, cwd] of this.sessions) bestEffort(() => endSession(this.host, session, cwd));
  }

  private filterBlock(hook: PluginHook, payload: unknown, block: number): Outcome | undefined {
    const call = hook.decode(payload, this.host, block);
    if (!call) return undefined;
    this.sessions.set(call.session, call.cwd);
    const outcome = filterResult(call, fileServices(this.host));
    reportToProbe(outcome, this.host);
    return outcome;
  }
}

import { delimiter } from "node:path";
import { bestEffort, createHost, endSession, type Host, recoverPage } from "@tof/pipeline";
import { layoutOf } from "../layout.ts";
import { answerPayload } from "./answer.ts";
import type { Hook } from "./contract.ts";

/** What a plugin's bundle exports as `plugin`. The loader that install writes passes the pinned XDG variables. */
export type PluginFactory<Plugin> = (variables: Record<string, string>, overrides?: Partial<Host>) => Plugin;

/** What a plugin's hook answers. The plugin itself puts `text` in the result's place, or shows the warning. */
export interface PluginAnswer {
  text?: string;
  warning?: string;
}

/** tof inside a runtime's own process, where an exception could cost the result. Only `recover` throws. */
export class InProcess {
  private readonly host: Host;
  /** The sessions seen, each with its folder. */
  private readonly sessions = new Map<string, string | undefined>();

  constructor(variables: Record<string, string>, overrides: Partial<Host> = {}) {
    this.host = { ...createHost({ ...process.env, ...variables }), ...overrides };
  }

  /** Puts `tof-recover` on the PATH of the shells that this process starts. */
  offerRecoverCommand(): void {
    const { binDir } = layoutOf(this.host.paths);
    const folders = process.env.PATH?.split(delimiter);
    if (folders && !folders.includes(binDir)) process.env.PATH = [...folders, binDir].join(delimiter);
  }

  answer<Native>(hook: Hook<Native>, payload: unknown): PluginAnswer {
    const decode: Hook<Native>["decode"] = (value) => {
      const event = hook.decode(value);
      if (event) this.sessions.set(event.session, event.cwd);
      return event;
    };
    return bestEffort(() => answerPayload({ ...hook, decode }, payload, this.host)) ?? {};
  }

  recover(cwd: string, input: unknown): string {
    return recoverPage(this.host, cwd, input);
  }

  endSessions(): void {
    for (const [session, cwd] of this.sessions) bestEffort(() => endSession(this.host, session, cwd));
    this.sessions.clear();
  }
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Api, On } from "../module/api.ts";
import { type Block, textsOf } from "../module/blocks.ts";
import type { Row } from "../module/runtime.ts";
import { PLUGIN_FILES } from "../plugin-files.ts";
import { Children } from "./children.ts";

type Handler = ($: Api, event: object, next: (event: object) => Promise<object>) => Promise<object>;

type Query = { agentId?: string; last: number; as?: "api" };

const messageOf = ({ toolResults = [] }: Row): { content: Block[] } => ({
  content: toolResults.map(({ tool_use_id, text }) => ({ type: "tool_result", tool_use_id, content: text })),
});

export interface PlayedCall {
  tool: string;
  input: object;
  content: string | Block[];
  isError?: boolean;
  agent?: string;
}

/** Plays Claude Code's part for an installed plugin module, with real workers. It is for `tof doctor`, and for tests. */
export class StandIn {
  readonly children: Children;
  readonly api: Api;
  /** What the module has shown the user. */
  readonly told: string[] = [];
  private readonly conversations = new Map<string | undefined, Row[]>();
  private readonly handlers = new Map<string, Handler>();
  private calls = 0;

  constructor(folder: string, { session, cwd, env }: { session: string; cwd: string; env: NodeJS.ProcessEnv }) {
    const variables = new Map<string, string | undefined>();
    this.children = new Children(env);
    const { open, send, read, close, run } = this.children;
    this.api = {
      plugin: { root: folder },
      session: {
        id: async () => session,
        cwd: async () => cwd,
        messages: (async ({ agentId, last, as }: Query) =>
          as ? this.rowsOf(agentId).map(messageOf) : this.rowsOf(agentId).slice(-last)) as Api["session"]["messages"],
        info: async () => ({ transcriptPath: "" }),
        version: async () => ({ version: "2.1.358" }),
        usage: async () => ({ context: { breakdown: { totalTokens: 0, maxTokens: 200_000 } } }),
        compact: async () => undefined,
      },
      agent: { list: async () => [] },
      command: { run: async () => undefined },
      process: { open, send, read, close, run, hookEnv: async () => ({ CLAUDE_PID: String(process.pid) }) },
      env: { get: async (name) => variables.get(name), set: async (name, value) => variables.set(name, value) },
      clock: {
        after(milliseconds, then) {
          const timer = setTimeout(then, milliseconds);
          return { cancel: () => clearTimeout(timer) };
        },
      },
      ui: {
        invalidate() {},
        log: (text) => this.told.push(text),
      },
      tool: { list: async () => [{ name: "Bash" }], register: async () => undefined },
    };
  }

  /** Loads the module from the plugin's folder, and starts a session. */
  async start(): Promise<void> {
    // By its text, since Node would take a `.js` file outside a package for CommonJS.
    const source = readFileSync(join(this.api.plugin.root, PLUGIN_FILES.module), "utf8");
    const { register } = (await import(`data:text/javascript,${encodeURIComponent(source)}`)) as {
      register(on: On): void;
    };
    register((name: string, ...rest: unknown[]) => this.handlers.set(name, rest.at(-1) as Handler));
    await this.raise("session.start", {});
  }

  rowsOf(agent: string | undefined): Row[] {
    const rows = this.conversations.get(agent) ?? [];
    this.conversations.set(agent, rows);
    return rows;
  }

  /** Takes a call through the module, and gives the block that the model would read. */
  async play({ tool, input, content, isError = false, agent }: PlayedCall): Promise<Block> {
    const tool_use_id = `call-${++this.calls}`;
    this.rowsOf(agent).push({ role: "assistant", text: "", toolUses: [{ tool_use_id, tool, input }] });
    if (tool === "Bash" && !isError)
      await this.raise("classic.PostToolUse", { tool_use_id, tool_response: { stderr: "", interrupted: false } });
    const block: Block = { type: "tool_result", tool_use_id, content, is_error: isError };
    const { message } = await this.raise("session.append", { agentId: agent, message: { content: [block] } });
    const [shown = block] = message.content;
    this.rowsOf(agent).push({
      role: "user",
      text: "",
      toolUses: [],
      toolResults: [{ tool_use_id, text: textsOf(shown).join("\n"), isError }],
    });
    return shown;
  }

  /** Gives the event as the module passed it on. */
  async raise<Event extends object>(name: string, event: Event): Promise<Event> {
    return ((await this.handlers.get(name)?.(this.api, event, async (passed) => passed)) ?? event) as Event;
  }
}

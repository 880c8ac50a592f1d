/** Version 2's plugin. It runs in OpenCode's own process, where a hook that throws destroys the result. */
import { type InProcess, isFirstToSee, type PluginHook, RECOVER_TOOL } from "@tof/adapter-kit/hook";
import { isOwnFile, SCRIPT_TOOL } from "@tof/opencode-api/hook";

interface ToolEvent {
  tool: string;
  sessionID: string;
  id: string;
  result?: { content?: unknown; metadata?: { truncated?: boolean } };
}

type Register<Event> = (name: string, handler: (event: Event) => Promise<void>) => Promise<unknown>;

export interface SetupContext {
  location: { directory: string };
  tool: {
    hook: Register<ToolEvent>;
    transform(change: (tools: { add(tool: object): void }) => void): Promise<unknown>;
  };
  plugin: { list(): Promise<{ data: { source: { type: string; path?: string } }[] }> };
  mcp: { list(): Promise<{ data: { name: string }[] }> };
}

const quietly =
  <Event>(handler: (event: Event) => Promise<void>) =>
  (event: Event): Promise<void> =>
    handler(event).catch(() => {});

async function isOnlyPlugin({ plugin }: SetupContext): Promise<boolean> {
  const { data } = await plugin.list();
  return data.every(({ source }) => source.type === "builtin" || isOwnFile(source.path ?? ""));
}

/** The calls that a script makes fire the hooks too, under the script's id. Their results go to the script. */
class RunningScripts {
  private readonly keys = new Set<string>();

  begin({ tool, sessionID, id }: ToolEvent): void {
    if (tool === SCRIPT_TOOL) this.keys.add(`${sessionID} ${id}`);
  }

  /** Notes the end of a call, and says whether a script made it. */
  endsInnerCall({ tool, sessionID, id }: ToolEvent): boolean {
    if (tool === SCRIPT_TOOL) this.keys.delete(`${sessionID} ${id}`);
    return this.keys.has(`${sessionID} ${id}`);
  }
}

export async function setUp(hook: PluginHook, tof: InProcess, context: SetupContext): Promise<() => void> {
  const { directory } = context.location;
  const { name, description, parameters } = RECOVER_TOOL;
  const scripts = new RunningScripts();

  async function afterTool(event: ToolEvent): Promise<void> {
    const { result } = event;
    if (scripts.endsInnerCall(event) || !result || !isFirstToSee(event)) return;
    const isAlone = result.metadata?.truncated === true && (await isOnlyPlugin(context));
    const mcpServers = (await context.mcp.list()).data.map((server) => server.name);
    const { content } = tof.answer(hook, { directory, isAlone, mcpServers, event }, result.content);
    if (content) event.result = { ...result, content };
  }

  // First, so that no result is replaced unless it can be recovered.
  await context.tool.transform((tools) =>
    tools.add({
      name,
      description,
      input: parameters,
      options: { codemode: false },
      execute: async (input: unknown) => ({ content: tof.recover(directory, input) }),
    }),
  );
  await context.tool.hook(
    "execute.before",
    quietly(async (event) => scripts.begin(event)),
  );
  await context.tool.hook("execute.after", quietly(afterTool));
  return () => tof.endSessions();
}

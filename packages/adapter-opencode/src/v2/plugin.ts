/** Version 2's plugin. It runs in OpenCode's own process, where a hook that throws destroys the result. */
import {
  type InProcess,
  isFirstToSee,
  RECOVER_TOOL,
  recoveryVariables,
  type Surroundings,
} from "@tof/adapter-kit/hook";
import { isOwnFile, mayRunRecovery, type NamedHook, pageWithin, SCRIPT_TOOL } from "@tof/opencode-api/hook";
import { readLimits } from "./settings.ts";

interface ToolEvent {
  tool: string;
  sessionID: string;
  id: string;
  result?: { content?: unknown };
}

interface Request {
  sessionID: string;
  agent: string;
  messages: unknown;
  tools: Record<string, unknown>;
}

interface Permitted {
  permissions?: { action: string; resource: string; effect: string }[];
}

type Register<Event> = (name: string, handler: (event: Event) => Promise<void>) => Promise<unknown>;

export interface SetupContext {
  location: { directory: string };
  tool: {
    hook: Register<ToolEvent>;
    transform(change: (tools: { add(tool: object): void }) => void): Promise<unknown>;
  };
  session: { hook: Register<Request>; get(request: { sessionID: string }): Promise<Permitted> };
  shell: { hook: Register<{ env: Record<string, string> }> };
  agent: { list(): Promise<{ data: (Permitted & { id: string })[] }> };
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

/** An agent can be offered the shell for some commands only. */
async function hasShell({ agent, session }: SetupContext, request: Request): Promise<boolean> {
  if (!("shell" in request.tools)) return false;
  const ofAgent = (await agent.list()).data.find(({ id }) => id === request.agent);
  const ofSession = await session.get({ sessionID: request.sessionID });
  const rules = [ofAgent, ofSession].flatMap((owner) => owner?.permissions ?? []);
  return mayRunRecovery(
    rules.map(({ action, resource, effect }) => ({ permission: action, pattern: resource, action: effect })),
    "shell",
  );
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

export async function setUp(hook: NamedHook, tof: InProcess, context: SetupContext): Promise<() => void> {
  const { directory } = context.location;
  const { name, description, parameters } = RECOVER_TOOL;
  const scripts = new RunningScripts();
  const limits = readLimits(directory, tof.host);
  const routesBySession = new Map<string, Surroundings>();
  // Plugins can be loaded at any time.
  const variables = async (): Promise<Record<string, string>> =>
    recoveryVariables(hook.runtime, await isOnlyPlugin(context));

  async function beforeRequest(request: Request): Promise<void> {
    const { sessionID, messages, tools } = request;
    tof.renewOriginals(sessionID, messages);
    // Its answers would get past a plugin that redacts what the shell prints.
    if (!(await isOnlyPlugin(context))) delete tools[name];
    routesBySession.set(sessionID, { hasRecoverTool: name in tools, hasShell: await hasShell(context, request) });
  }

  async function afterTool(event: ToolEvent): Promise<void> {
    const { result } = event;
    if (scripts.endsInnerCall(event) || !result || !isFirstToSee(event)) return;
    const isAlone = await isOnlyPlugin(context);
    const mcpServers = (await context.mcp.list()).data.map((server) => server.name);
    const known = { directory, limits, isAlone, mcpServers, ...routesBySession.get(event.sessionID) };
    const { content } = tof.answer(hook, { ...known, event }, result.content);
    if (content) event.result = { ...result, content };
  }

  // First, so that no result is replaced unless it can be recovered.
  await context.tool.transform((tools) =>
    tools.add({
      name,
      description,
      input: parameters,
      options: { codemode: false },
      execute: async (input: unknown) => ({
        content: tof.recover(directory, input, await variables(), pageWithin(limits)),
      }),
    }),
  );
  await context.session.hook("context", quietly(beforeRequest));
  await context.shell.hook(
    "create.before",
    quietly(async ({ env }) => void Object.assign(env, await variables())),
  );
  await context.tool.hook(
    "execute.before",
    quietly(async (event) => scripts.begin(event)),
  );
  await context.tool.hook("execute.after", quietly(afterTool));
  return () => tof.endSessions();
}

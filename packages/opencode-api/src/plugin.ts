/** Version 1's plugin. It runs in the runtime's own process, where a hook that throws destroys the result. */
import {
  bestEffort,
  InProcess,
  isFirstToSee,
  type PluginAnswer,
  type PluginFactory,
  RECOVER_TOOL,
  recoveryVariables,
  textOfBlock,
} from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { DEFAULT_LIMITS, limitsIn, pageWithin } from "./limits.ts";
import { isOwnFile } from "./own-file.ts";
import { type Client, type Routes, routesOf } from "./permissions.ts";
import { contentOf, isMcpAnswer, type NamedHook, type Output } from "./results.ts";

export interface ServerContext {
  directory: string;
  client: Client & { tui: { showToast(request: { body: { message: string; variant: string } }): Promise<unknown> } };
}

interface Request {
  messages: { info: { id: string; sessionID: string; role: string; agent: string } }[];
}

interface ToolCall {
  tool: string;
  sessionID: string;
  args: unknown;
}

export interface Hooks {
  config(config: unknown): Promise<void>;
  "experimental.chat.messages.transform"(input: unknown, request: Request): Promise<void>;
  "shell.env"(input: unknown, output: { env: Record<string, string> }): Promise<void>;
  "tool.execute.after"(input: ToolCall, output: Output): Promise<void>;
  tool: Record<string, { description: string; args: object; execute(input: unknown): Promise<string> }>;
  dispose(): Promise<void>;
}

export interface Plugin {
  id: string;
  server(context: ServerContext): Promise<Hooks>;
}

/** One process may serve several folders, each with its own sessions, so each gets its own. */
export const start: PluginFactory<InProcess> = (variables, overrides) => {
  const tof = new InProcess(variables, overrides);
  // An agent with a fixed list of tools, such as `explore`, has the shell and not tof's tool.
  tof.offerRecoverCommand();
  return tof;
};

/** The configuration lists every plugin that is not built in, those found in folders too. */
const withOnlyTof = z.object({ plugin: z.array(z.string().check(z.refine(isOwnFile))) });

function apply({ content }: PluginAnswer, output: Output): void {
  if (!content) return;
  if (isMcpAnswer(output)) output.content = content;
  else output.output = textOfBlock(content[0]);
}

export function serve(hook: NamedHook, tof: InProcess, { directory, client }: ServerContext): Hooks {
  const { name, description, parameters } = RECOVER_TOOL;
  const warn = (message: string): unknown =>
    client.tui.showToast({ body: { message, variant: "warning" } }).catch(() => {});
  let isAlone = false;
  let limits = DEFAULT_LIMITS;
  /** By session. Each message of the user's can name another agent. */
  const agents = new Map<string, { message: string; routes: Routes }>();

  const execute = async (input: unknown): Promise<string> =>
    tof.recover(directory, input, recoveryVariables(hook.runtime, isAlone), pageWithin(limits));
  const tool: Hooks["tool"] = { [name]: { description, args: parameters.properties, execute } };

  async function beforeRequest({ messages }: Request): Promise<void> {
    const prompt = messages.findLast(({ info }) => info.role === "user")?.info;
    if (!prompt) return;
    const { id: message, sessionID, agent } = prompt;
    tof.renewOriginals(sessionID, messages);
    if (agents.get(sessionID)?.message !== message)
      agents.set(sessionID, { message, routes: await routesOf(client, sessionID, agent) });
  }

  function afterTool(input: ToolCall, output: Output): void {
    if (!isFirstToSee(output)) return;
    const known = { directory, limits, isAlone, ...agents.get(input.sessionID)?.routes };
    const answer = tof.answer(hook, { ...known, input, output }, contentOf(output));
    apply(answer, output);
    if (answer.warning) warn(answer.warning);
  }

  return {
    async config(config) {
      limits = limitsIn([config]);
      isAlone = withOnlyTof.safeParse(config).success;
      // Its answers would get past a plugin that redacts what the shell prints.
      if (!isAlone) delete tool[name];
    },
    "experimental.chat.messages.transform": (_, request) => beforeRequest(request).catch(() => {}),
    "shell.env": async (_, { env }) => void Object.assign(env, recoveryVariables(hook.runtime, isAlone)),
    "tool.execute.after": async (input, output) => bestEffort(() => afterTool(input, output)),
    tool,
    dispose: async () => tof.endSessions(),
  };
}

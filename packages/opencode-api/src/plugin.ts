/** Version 1's plugin. It runs in the runtime's own process, where a hook that throws destroys the result. */
import {
  bestEffort,
  InProcess,
  isFirstToSee,
  type PluginAnswer,
  type PluginFactory,
  type PluginHook,
  RECOVER_TOOL,
  textOfBlock,
} from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { isOwnFile } from "./own-file.ts";
import { contentOf, isMcpAnswer, type Output } from "./results.ts";

export interface ServerContext {
  directory: string;
  client: { tui: { showToast(request: { body: { message: string; variant: string } }): Promise<unknown> } };
}

export interface Hooks {
  config(config: unknown): Promise<void>;
  "tool.execute.after"(input: unknown, output: Output): Promise<void>;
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

export function serve(hook: PluginHook, tof: InProcess, { directory, client }: ServerContext): Hooks {
  const { name, description, parameters } = RECOVER_TOOL;
  const warn = (message: string): unknown =>
    client.tui.showToast({ body: { message, variant: "warning" } }).catch(() => {});
  let isAlone = false;

  function afterTool(input: unknown, output: Output): void {
    if (!isFirstToSee(output)) return;
    const answer = tof.answer(hook, { directory, isAlone, input, output }, contentOf(output));
    apply(answer, output);
    if (answer.warning) warn(answer.warning);
  }

  return {
    async config(config) {
      isAlone = withOnlyTof.safeParse(config).success;
    },
    "tool.execute.after": async (input, output) => bestEffort(() => afterTool(input, output)),
    tool: {
      [name]: { description, args: parameters.properties, execute: async (input) => tof.recover(directory, input) },
    },
    dispose: async () => tof.endSessions(),
  };
}

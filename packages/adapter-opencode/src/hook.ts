/** The plugin. It runs in OpenCode's own process, where a hook that throws destroys the result. */
import { bestEffort, InProcess, type PluginFactory, RECOVER_TOOL } from "@tof/adapter-kit/hook";
import { opencodeHook } from "./results.ts";

export { opencodeHook };

interface FirstContext {
  directory: string;
  client: { tui: { showToast(request: { body: { message: string; variant: string } }): Promise<unknown> } };
}

interface SecondEvent {
  result: { content: object[] };
}

interface SecondContext {
  location: { directory: string };
  tool?: {
    hook(name: string, handler: (event: SecondEvent) => Promise<void>): Promise<unknown>;
    transform(change: (tools: { add(tool: object): void }) => void): Promise<unknown>;
  };
}

export interface Plugin {
  id: string;
  /** Version 1's entry point. */
  server(context: FirstContext): Promise<object>;
  /** Version 2's. */
  setup(context: SecondContext): Promise<(() => void) | undefined>;
}

const { name, description, parameters } = RECOVER_TOOL;

function firstHooks(tof: InProcess, { directory, client }: FirstContext): object {
  const warn = (message: string): unknown =>
    client.tui.showToast({ body: { message, variant: "warning" } }).catch(() => {});
  const execute = async (input: unknown): Promise<string> => tof.recover(directory, input);
  return {
    async "tool.execute.after"(input: unknown, output: { output: string }) {
      const { text, warning } = tof.answer(opencodeHook, { directory, input, output });
      if (text) bestEffort(() => Object.assign(output, { output: text }));
      if (warning) bestEffort(() => warn(warning));
    },
    tool: { [name]: { description, args: parameters.properties, execute } },
    dispose: async () => tof.endSessions(),
  };
}

async function setUpSecond(tof: InProcess, { tool, location }: SecondContext): ReturnType<Plugin["setup"]> {
  // Version 1 calls this too, without `tool`.
  if (!tool?.hook) return undefined;
  const { directory } = location;
  // First, so that no result is replaced unless it can be recovered.
  await tool.transform((tools) =>
    tools.add({
      name,
      description,
      input: parameters,
      options: { codemode: false },
      execute: async (input: unknown) => ({ content: tof.recover(directory, input) }),
    }),
  );
  await tool.hook("execute.after", async (event) => {
    const { text } = tof.answer(opencodeHook, { directory, event });
    if (!text) return;
    // The further parts are OpenCode's own notes, the exit code among them.
    const [output, ...notes] = event.result.content;
    bestEffort(() => Object.assign(event, { result: { ...event.result, content: [{ ...output, text }, ...notes] } }));
  });
  return () => tof.endSessions();
}

export const plugin: PluginFactory<Plugin> = (variables, overrides) => {
  /** One process may serve several folders, each with its own sessions. */
  const start = (): InProcess => {
    const tof = new InProcess(variables, overrides);
    // An agent with a fixed list of tools, such as `explore`, has the shell and not tof's tool.
    tof.offerRecoverCommand();
    return tof;
  };
  return {
    id: "tof",
    server: async (context) => firstHooks(start(), context),
    setup: (context) => setUpSecond(start(), context),
  };
};

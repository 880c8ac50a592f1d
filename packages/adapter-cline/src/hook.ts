/** The plugin. Cline loads a copy for each session, in a process or a thread of its own. */
import { bestEffort, InProcess, type PluginFactory } from "@tof/adapter-kit/hook";
import { blocksOf, withBlocks } from "./output.ts";
import { clineHook } from "./results.ts";

export { clineHook };

interface SetupContext {
  cwd?: string;
  session?: { sessionId?: string };
  onDispose?(cleanUp: () => void): void;
}

interface ToolEvent {
  toolCall: unknown;
  result: { output: unknown };
}

export interface Plugin {
  name: string;
  manifest: { capabilities: string[] };
  setup(api: unknown, context: SetupContext): void;
  hooks: { afterTool(event: ToolEvent): Pick<ToolEvent, "result"> | undefined };
}

export const plugin: PluginFactory<Plugin> = (variables, overrides) => {
  const tof = new InProcess(variables, overrides);
  let place: { cwd: string; session: string | undefined } | undefined;

  function afterTool({ toolCall, result }: ToolEvent): Pick<ToolEvent, "result"> | undefined {
    const { content } = tof.answer(clineHook, { ...place, toolCall, result }, blocksOf(result.output));
    return content && { result: { ...result, output: withBlocks(result.output, content) } };
  }

  return {
    name: "tof",
    manifest: { capabilities: ["hooks"] },
    setup(_, { cwd = process.cwd(), session, onDispose }) {
      place = { cwd, session: session?.sessionId };
      onDispose?.(() => tof.endSessions());
    },
    hooks: { afterTool: (event) => bestEffort(() => afterTool(event)) },
  };
};

/** The plugin. Cline loads a copy for each session, in a process or a thread of its own. */
import { bestEffort, InProcess, type PluginFactory } from "@tof/adapter-kit/hook";
import { isOnlyPlugin } from "./other-plugins.ts";
import { blocksOf, withBlocks } from "./output.ts";
import { clineHook } from "./results.ts";
import { SHELL_TOOL } from "./tools.ts";

export { clineHook };

interface SetupContext {
  cwd?: string;
  session?: { sessionId?: string };
  onDispose?(cleanUp: () => void): void;
}

interface ModelEvent {
  snapshot: { agentId: string };
  request: { messages: unknown; tools: { name: string }[] };
}

interface ToolEvent {
  snapshot?: { agentId: string };
  toolCall: unknown;
  result: { output: unknown };
}

export interface Plugin {
  name: string;
  manifest: { capabilities: string[] };
  setup(api: unknown, context: SetupContext): void;
  hooks: { beforeModel(event: ModelEvent): void; afterTool(event: ToolEvent): Pick<ToolEvent, "result"> | undefined };
}

export const plugin: PluginFactory<Plugin> = (variables, overrides) => {
  const tof = new InProcess(variables, overrides);
  let place: { cwd: string; session: string | undefined; isAlone: boolean } | undefined;
  /** A session's subagents have tools of their own. */
  const hasShellByAgent = new Map<string | undefined, boolean>();

  function beforeModel({ snapshot, request }: ModelEvent): void {
    hasShellByAgent.set(
      snapshot.agentId,
      request.tools.some(({ name }) => name === SHELL_TOOL),
    );
    if (place?.session) tof.renewOriginals(place.session, request.messages);
  }

  function afterTool({ snapshot, toolCall, result }: ToolEvent): Pick<ToolEvent, "result"> | undefined {
    const hasShell = hasShellByAgent.get(snapshot?.agentId);
    const { content } = tof.answer(clineHook, { ...place, hasShell, toolCall, result }, blocksOf(result.output));
    return content && { result: { ...result, output: withBlocks(result.output, content) } };
  }

  return {
    name: "tof",
    manifest: { capabilities: ["hooks"] },
    setup(_, { cwd = process.cwd(), session, onDispose }) {
      const isAlone = bestEffort(() => isOnlyPlugin(cwd, tof.host)) ?? false;
      place = { cwd, session: session?.sessionId, isAlone };
      onDispose?.(() => tof.endSessions());
    },
    hooks: {
      beforeModel: (event) => bestEffort(() => beforeModel(event)),
      afterTool: (event) => bestEffort(() => afterTool(event)),
    },
  };
};

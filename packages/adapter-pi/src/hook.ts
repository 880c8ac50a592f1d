/** The extension. It runs in pi's own process, and one that throws while it loads stops pi from starting. */
import { bestEffort, InProcess, isFirstToSee, type PluginFactory, RECOVER_TOOL } from "@tof/adapter-kit/hook";
import { isOnlyExtension } from "./other-extensions.ts";
import { piHook } from "./results.ts";

export { piHook };

export interface Context {
  cwd: string;
  sessionManager: { getSessionId(): string };
  ui?: { notify(message: string, level: string): void };
}

export type Handler = (event: Record<string, unknown>, context: Context) => Promise<unknown>;

export interface Tool {
  name: string;
  label: string;
  execute(id: string, input: unknown, signal: unknown, onUpdate: unknown, context: Context): Promise<object>;
}

export interface Pi {
  on(event: string, handler: Handler): void;
  registerTool(tool: Tool): void;
}

export type Extension = (pi: Pi) => void;

function extend(pi: Pi, tof: InProcess): void {
  // `--tools` can leave the agent with the shell, and without tof's tool.
  tof.offerRecoverCommand();
  pi.registerTool({
    ...RECOVER_TOOL,
    label: "Recover",
    execute: async (_id, input, _signal, _onUpdate, { cwd }) => ({
      content: [{ type: "text", text: tof.recover(cwd, input) }],
      details: {},
    }),
  });
  let isAlone = false;
  pi.on("session_start", async (_, { cwd }) => {
    isAlone = bestEffort(() => isOnlyExtension(cwd, process)) ?? false;
  });
  pi.on("tool_result", async (event, { cwd, sessionManager, ui }) => {
    if (!isFirstToSee(event)) return undefined;
    const payload = { cwd, session: sessionManager.getSessionId(), isAlone, event };
    const { content, warning } = tof.answer(piHook, payload, event.content);
    if (warning) bestEffort(() => ui?.notify(warning, "warning"));
    // pi drops `structuredContent` unless it comes back with the new content.
    return content && { content, structuredContent: event.structuredContent };
  });
  pi.on("session_shutdown", async () => tof.endSessions());
}

export const plugin: PluginFactory<Extension> = (variables, overrides) => (pi) =>
  bestEffort(() => extend(pi, new InProcess(variables, overrides)));

/** The extension. It runs in pi's own process, and one that throws while it loads stops pi from starting. */
import { bestEffort, InProcess, type PluginFactory, RECOVER_TOOL } from "@tof/adapter-kit/hook";
import { piHook } from "./results.ts";

export { piHook };

export interface Context {
  cwd: string;
  sessionManager: { getSessionId(): string };
  ui?: { notify(message: string, level: string): void };
}

export type Handler = (event: Record<string, unknown>, context: Context) => Promise<object | undefined>;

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

const textContent = (text: string): object[] => [{ type: "text", text }];

function extend(pi: Pi, tof: InProcess): void {
  // `--tools` can leave the agent with the shell, and without tof's tool.
  tof.offerRecoverCommand();
  pi.registerTool({
    ...RECOVER_TOOL,
    label: "Recover",
    execute: async (_id, input, _signal, _onUpdate, { cwd }) => ({
      content: textContent(tof.recover(cwd, input)),
      details: {},
    }),
  });
  pi.on("tool_result", async (event, { cwd, sessionManager, ui }) => {
    const { text, warning } = tof.answer(piHook, { cwd, session: sessionManager.getSessionId(), event });
    if (warning) bestEffort(() => ui?.notify(warning, "warning"));
    const { structuredContent } = event;
    return text
      ? { content: textContent(text), ...(structuredContent !== undefined && { structuredContent }) }
      : undefined;
  });
  pi.on("session_shutdown", async () => void tof.endSessions());
}

export const plugin: PluginFactory<Extension> = (variables, overrides) => (pi) =>
  bestEffort(() => extend(pi, new InProcess(variables, overrides)));

/** The extension. It runs in pi's own process, and one that throws while it loads stops pi from starting. */
import {
  bestEffort,
  InProcess,
  isFirstToSee,
  type PluginFactory,
  PROBE_VARIABLE,
  RECOVER_TOOL,
  recoveryVariables,
  type Surroundings,
} from "@tof/adapter-kit/hook";
import type { Context, Extension, Pi } from "./api.ts";
import { isOnlyExtension } from "./other-extensions.ts";
import { piHook } from "./results.ts";
import { retireAtTurnEnd } from "./retire.ts";
import { SHELL_TOOLS } from "./tools.ts";

export { piHook };

function extend(pi: Pi, tof: InProcess): void {
  // `--tools` can leave the agent with the shell, and without tof's tool.
  tof.offerRecoverCommand();
  let isAlone = false;

  function startSession({ cwd, sessionManager }: Context): void {
    isAlone = PROBE_VARIABLE in tof.host.env || (bestEffort(() => isOnlyExtension(cwd, process)) ?? false);
    const variables = recoveryVariables("pi", isAlone);
    Object.assign(process.env, variables);
    tof.renewOriginals(sessionManager.getSessionId(), sessionManager.getEntries());
    // The tool's answers would get past an extension that redacts what the shell prints.
    if (!isAlone) return;
    pi.registerTool({
      ...RECOVER_TOOL,
      label: "Recover",
      execute: async (_id, input) => ({
        content: [{ type: "text", text: tof.recover(cwd, input, variables) }],
        details: {},
      }),
    });
  }

  function surroundingsOf({ sessionManager }: Context): Surroundings {
    const tools = pi.getActiveTools();
    return {
      isAlone,
      keepsTranscript: sessionManager.getSessionFile() !== undefined,
      hasShell: SHELL_TOOLS.some((shell) => tools.includes(shell)),
      hasRecoverTool: tools.includes(RECOVER_TOOL.name),
    };
  }

  pi.on("session_start", async (_, context) => bestEffort(() => startSession(context)));
  pi.on("tool_result", async (event, context) => {
    if (!isFirstToSee(event)) return undefined;
    const { cwd, sessionManager, ui } = context;
    const payload = { cwd, session: sessionManager.getSessionId(), ...surroundingsOf(context), event };
    const { content, warning } = tof.answer(piHook, payload, event.content);
    if (warning) bestEffort(() => ui?.notify(warning, "warning"));
    // pi drops `structuredContent` unless it comes back with the new content.
    return content && { content, structuredContent: event.structuredContent };
  });
  pi.on("turn_end", async (event, context) =>
    bestEffort(() => retireAtTurnEnd(event, { pi, context, host: tof.host, surroundings: surroundingsOf(context) })),
  );
  pi.on("session_shutdown", async () => tof.endSessions());
}

export const plugin: PluginFactory<Extension> = (variables, overrides) => (pi) =>
  bestEffort(() => extend(pi, new InProcess(variables, overrides)));

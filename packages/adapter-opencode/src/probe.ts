import { type Probe, RECOVER_COMMAND } from "@tof/adapter-kit";
import captured from "../../../fixtures/native/opencode/v1-small.json";
import type { Plugin } from "./hook.ts";

interface Hooks {
  "tool.execute.after"?(input: object, output: object): Promise<void>;
  tool?: Record<string, { execute(input: object): Promise<string> }>;
}

/** As version 1 does it. Version 2's entry point is in the same bundle. */
export const probe: Probe = async ({ session, cwd, command, output }, rig) => {
  const plugin = (await rig.plugin()) as Plugin;
  const hooks: Hooks = await plugin.server({ directory: cwd, client: { tui: { showToast: async () => {} } } });
  const result = { ...captured.payload.output, output };
  await hooks["tool.execute.after"]?.({ ...captured.payload.input, sessionID: session, args: { command } }, result);
  return {
    shown: result.output === output ? undefined : result.output,
    follow: ({ handle }) => hooks.tool?.[RECOVER_COMMAND]?.execute({ handle }),
  };
};

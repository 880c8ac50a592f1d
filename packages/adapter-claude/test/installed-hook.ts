import { loadNative, type Run, type Sandbox } from "@tof/testkit";

interface Settings {
  hooks: Record<string, { hooks: { command: string }[] }[]>;
}

/** Runs tof's hook for an event as Claude Code would: the command from the settings file, in `sh`. */
export function fireHook(box: Sandbox, event: string, payload: object | string | Buffer, env?: NodeJS.ProcessEnv): Run {
  const { hooks } = JSON.parse(box.read(".claude/settings.json")) as Settings;
  const command = hooks[event]?.at(-1)?.hooks[0]?.command ?? "false";
  const input = typeof payload === "string" || Buffer.isBuffer(payload) ? payload : JSON.stringify(payload);
  return box.shell(command, { input, env });
}

/** A captured payload, with another command and output in it. */
export function bashPayload(box: Sandbox, command: string, stdout: string, more: object = {}): Record<string, unknown> {
  const { payload } = loadNative("claude", "small");
  const response = { ...(payload.tool_response as object), stdout, ...more };
  return { ...payload, cwd: box.project, tool_input: { command }, tool_response: response };
}

/** What the model reads in place of the result, if the hook replaced it. */
export function replacementIn({ stdout }: Run): string | undefined {
  return stdout === "" ? undefined : JSON.parse(stdout).hookSpecificOutput?.updatedToolOutput.stdout;
}

import { join } from "node:path";
import { ROOT, type Sandbox } from "../../packages/testkit/src/index.ts";
import { installInto } from "../../scripts/lib/exec.mjs";

/**
 * Installs tokenjuice for Claude Code in the sandbox. Its hook rewrites a command, and its wrapper then runs that.
 * @returns A shell line for each of the two.
 */
export function installPeer(box: Sandbox, command: string): { hook: string; payload: string; wrapped: string } {
  const folder = join(ROOT, ".runtimes", "tokenjuice");
  installInto(folder, { tokenjuice: "0.8.5" });
  box.shell(`ln -s '${folder}/node_modules/.bin/tokenjuice' ../bin/ && tokenjuice install claude-code`);
  const hook: string = JSON.parse(box.read(".claude/settings.json")).hooks.PreToolUse[0].hooks[0].command;
  const payload = JSON.stringify({
    hook_event_name: "PreToolUse",
    tool_name: "Bash",
    tool_input: { command },
    cwd: box.project,
  });
  return {
    hook,
    payload,
    wrapped: JSON.parse(box.shell(hook, { input: payload }).stdout).hookSpecificOutput.updatedInput.command,
  };
}

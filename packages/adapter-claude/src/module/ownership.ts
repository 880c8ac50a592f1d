/** Several copies of tof may be loaded: an install for the user, one for the project, the marketplace's plugin. */
import type { ModuleSettings, Runtime } from "./runtime.ts";
import { WorkerLink } from "./worker-link.ts";

/**
 * Makes this module the one that filters in this process, unless another is or no worker starts. The mark is an
 * environment variable: the settings hook inherits it, and it cannot outlive the process.
 */
export async function takeCharge(runtime: Runtime, settings: ModuleSettings): Promise<WorkerLink | undefined> {
  const hookEnv = await runtime.hookEnv();
  // A Claude Code that the agent starts inherits the variable, and has another process id.
  const thisProcess = `${hookEnv.CLAUDE_PID}:`;
  const mark = thisProcess + runtime.root;
  const owner = await runtime.owner();
  if (owner?.startsWith(thisProcess) && owner !== mark) return undefined;

  for (const argv of settings.commands) {
    const link = new WorkerLink({ argv, cwd: runtime.root, env: { ...hookEnv, ...settings.env } });
    if (!(await link.ask(runtime, { kind: "hello" }))) continue;
    await runtime.setOwner(mark);
    return link;
  }
  await runtime.setOwner(undefined);
  return undefined;
}

/** What a team commits. It names no path of any machine: it runs `tof hook`, from whichever tof a teammate has. */
import { OWN_MARK, type SessionEdge, teamMarker } from "@tof/adapter-kit";
import { type HookCommands, OR_NOTHING } from "../scripts/hook-command.ts";

/** An install puts `tof` there, and not every PATH has it. */
const WITH_SHIMS = 'PATH="$PATH:$HOME/.local/bin"';

export function teamCommands(runtime: string): HookCommands {
  const hookMarker = teamMarker(runtime);
  const line = (event?: SessionEdge): string => [WITH_SHIMS, hookMarker, event, OR_NOTHING].filter(Boolean).join(" ");
  return { hookCommand: line(), sessionCommand: line, hookMarker };
}

/** What `tof hook` prints for a runtime with plugins. Committed loaders read it, so keys may only be added. */
export interface PluginAddress {
  version: 1;
  bundle: string;
  variables: Record<string, string>;
}

export function teamLoader(runtime: string, fallback: string): string {
  return `// ${OWN_MARK}
import { execSync } from "node:child_process";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

let plugin = ${fallback};
try {
  const PATH = process.env.PATH + delimiter + join(homedir(), ".local", "bin");
  const options = { env: { ...process.env, PATH }, stdio: ["ignore", "pipe", "ignore"], timeout: 10000 };
  const { bundle, variables } = JSON.parse(execSync("${teamMarker(runtime)}", options));
  plugin = createRequire(bundle)(bundle).plugin(variables);
} catch {
  // This machine has no tof, or has an install of its own, which does the work.
}
export default plugin;
`;
}

/** The shell line that a runtime's settings hold. */
import { hookMarker, type Launcher, layoutOf, nodeLine, quote, quotePath, type SessionEdge } from "@tof/adapter-kit";
import type { ScriptContext } from "./shell.ts";

/** Where tof is missing, the line says nothing, reads the payload to its end so that the write succeeds, and exits 0. */
export const OR_NOTHING = "2>/dev/null || cat >/dev/null";

export interface HookCommands {
  hookCommand: string;
  sessionCommand(event: SessionEdge): string;
  hookMarker: string;
}

export function hookCommands(
  { paths, platform }: ScriptContext,
  runtime: string,
  launcher: Launcher | undefined,
): HookCommands {
  const path = layoutOf(paths).launcher(runtime);
  // From `~`, so that settings which are shared between machines work on each.
  const inShell = launcher?.isTrustedByText ? [quote(path)] : [quotePath(path, paths.home), OR_NOTHING];
  const [start, end] = platform === "win32" ? [nodeLine(path)] : inShell;
  const line = (event?: SessionEdge): string => [start, event, end].filter(Boolean).join(" ");
  return { hookCommand: line(), sessionCommand: line, hookMarker: hookMarker(runtime) };
}

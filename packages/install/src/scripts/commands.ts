/** The installed `tof` and `tof-recover`, and how a client starts the MCP server. */
import { dirname, join } from "node:path";
import { lastingPath, layoutOf, quote, type Server } from "@tof/adapter-kit";
import { offFlagPath } from "@tof/pipeline";
import { bundle, exportsOf, findNode, MIN_NODE, pinEnvironment, type ScriptContext, script } from "./shell.ts";

export function cliScript(context: ScriptContext): string {
  // For Git Bash.
  if (context.platform === "win32")
    return script(`${findNode(context)}\nexec "$node" ${bundle(context, "tof.cjs")} "$@"`);
  const folders = new Set([...lastingPath(context.env), dirname(context.node)]);
  return script(`# A desktop client starts the MCP server with a thin environment, and the server runs the user's tools.
if [ "$1" = mcp ]; then
  export PATH="\${PATH:+$PATH:}"${quote([...folders].join(":"))}
  ${exportsOf(context.paths).join("\n  ")}
fi
${findNode(context)}
major=$("$node" --version 2>/dev/null)
major=\${major%%.*}
if ! [ "\${major#v}" -ge ${MIN_NODE} ] 2>/dev/null; then
  printf '%s\\n' ${withoutNode(context).map(quote).join(" \\\n    ")} >&2
  exit 127
fi
exec "$node" ${bundle(context, "tof.cjs")} "$@"`);
}

function withoutNode({ paths }: ScriptContext): string[] {
  return [
    `tof: there is no Node ${MIN_NODE} or newer here, so tof cannot run, and its hooks leave all output as it is.`,
    "To use or uninstall tof, put such a Node on PATH and run this command again.",
    `To switch it off without one: mkdir -p ${quote(paths.stateDir)} && touch ${quote(offFlagPath(paths))}`,
  ];
}

/** @param main The CLI's bundle. */
export function recoverScript(context: ScriptContext, main: string): string {
  return script(`${pinEnvironment(context)}\n${findNode(context)}\nexec "$node" ${quote(main)} recover "$@"`);
}

/** Windows cannot run the script, so there the client starts Node itself. */
export function serverOf({ paths, node, platform }: ScriptContext): Server {
  const { cli, libDir } = layoutOf(paths);
  if (platform !== "win32") return { command: cli, args: ["mcp"], marker: "/tof/tof" };
  const main = join(libDir, "tof.cjs");
  return { command: node, args: [main, "mcp"], marker: "/tof/lib/tof.cjs" };
}

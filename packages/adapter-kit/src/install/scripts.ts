import { dirname, join } from "node:path";
import { offFlagPath, type Paths } from "@tof/pipeline";
import type { Launcher, Server } from "../adapter.ts";
import { lastingPath } from "../detect.ts";
import { quote } from "../quote.ts";
import { OWN_MARK } from "../settings/own-file.ts";
import { codeCacheOf, hookBundleName, layoutOf, STARTER_BUNDLE } from "./layout.ts";

/** A payload that ends within this many bytes of its result's key cannot gain the least saving and pay for a footer. */
const MIN_RESULT_BYTES = 448;
const PEEK_BYTES = 4096;

/** A young heap in which a usual result needs no collection and a large one cannot spread, and one helper thread. */
export const HOOK_NODE_FLAGS = ["--min-semi-space-size=4", "--max-semi-space-size=4", "--v8-pool-size=1"];

export interface ScriptContext {
  paths: Paths;
  /** The Node that ran the install. Once an upgrade has removed it, the one on PATH serves. */
  node: string;
  env: NodeJS.ProcessEnv;
  platform: NodeJS.Platform;
}

const script = (body: string): string => `#!/bin/sh\n# ${OWN_MARK}\n${body}\n`;

const findNode = ({ node }: ScriptContext): string => `node=${quote(node)}\n[ -x "$node" ] || node=node`;

const exportsOf = ({ variables }: Paths): string[] =>
  Object.entries(variables).map(([name, value]) => `export ${name}=${quote(value)}`);

/** The hook and the agent's shell may have different environments, and must still agree on the store. */
const pinEnvironment = ({ paths }: ScriptContext): string =>
  ["unset NODE_OPTIONS NODE_EXTRA_CA_CERTS", ...exportsOf(paths)].join("\n");

const bundle = ({ paths }: ScriptContext, name: string): string => quote(join(layoutOf(paths).libDir, name));

export function cliScript(context: ScriptContext): string {
  const folders = new Set([...lastingPath(context.env), dirname(context.node)]);
  return script(`# A desktop client starts the MCP server with a thin environment, and the server runs the user's tools.
if [ "$1" = mcp ]; then
  export PATH="\${PATH:+$PATH:}"${quote([...folders].join(":"))}
  ${exportsOf(context.paths).join("\n  ")}
fi
${findNode(context)}
exec "$node" ${bundle(context, "tof.cjs")} "$@"`);
}

/** Windows cannot run the script, so there the client starts Node itself. */
export function serverOf({ paths, node, platform }: ScriptContext): Server {
  const { cli, libDir } = layoutOf(paths);
  if (platform !== "win32") return { command: cli, args: ["mcp"], marker: cli };
  const main = join(libDir, "tof.cjs");
  return { command: node, args: [main, "mcp"], marker: main };
}

/** It holds no logic, so an upgrade of the bundle is an upgrade of the plugin. */
export function pluginLoader({ paths }: ScriptContext, runtime: string, fallback: string): string {
  return `// ${OWN_MARK}
import { createRequire } from "node:module";

const bundle = ${JSON.stringify(join(layoutOf(paths).libDir, hookBundleName(runtime)))};
let plugin = ${fallback};
try {
  plugin = createRequire(bundle)(bundle).plugin(${JSON.stringify(paths.variables)});
} catch {
  // tof's files are gone or damaged. The agent must start all the same.
}
export default plugin;
`;
}

export function recoverScript(context: ScriptContext): string {
  return script(
    `${pinEnvironment(context)}\n${findNode(context)}\nexec "$node" ${bundle(context, "tof.cjs")} recover "$@"`,
  );
}

/** Starts Node only when there may be something to gain, and always exits 0 without a word. */
export function launcherScript(context: ScriptContext, name: string, launcher: Launcher): string {
  const { paths } = context;
  const results = launcher.resultKeys
    .map((key) => quote(`"${key}"`))
    .map((key) => `*${key}*'}') result=\${start#*${key}}; [ \${#result} -lt ${MIN_RESULT_BYTES} ] && leave_small ;;`);
  return script(`exec 2>/dev/null
# The input is read to its end, so that the runtime's write succeeds. Of a small payload there is as a rule no rest.
leave() { cat >/dev/null; exit 0; }
leave_small() { while read -r _; do :; done; exit 0; }

if [ "$1" = session-start ]; then
  ${launcher.onSessionStart?.(layoutOf(paths).binDir) ?? ":"}
  leave
fi

# Originals are removed at the end of a session even when tof is off.
if [ "$1" != session-end ]; then
  case $TOF_DISABLE in '' | 0 | false) ;; *) leave ;; esac
  [ -e ${quote(offFlagPath(paths))} ] && leave
  [ -e ${quote(offFlagPath(paths, name))} ] && leave
fi

# dd reads once and no further, which head does not promise.
LC_ALL=C
start=$(dd bs=${PEEK_BYTES} count=1)
if [ \${#start} -lt ${PEEK_BYTES - 1} ]; then
  case $start in
    ${results.join("\n    ")}
  esac
fi

${pinEnvironment(context)}
${findNode(context)}
{ printf %s "$start"; exec cat; } | "$node" ${HOOK_NODE_FLAGS.join(" ")} ${bundle(context, STARTER_BUNDLE)} ${bundle(context, hookBundleName(name))} && exit
# A damaged code cache is one way for Node to fail.
rm -f ${bundle(context, codeCacheOf(hookBundleName(name)))}
leave`);
}

import { join } from "node:path";
import { offFlagPath, type Paths } from "@tof/pipeline";
import type { HookAdapter } from "../adapter.ts";
import { hookBundleName, layoutOf } from "./layout.ts";

/** The second line of every script that tof writes. A file without it is not tof's to replace or remove. */
export const SCRIPT_MARK = "# Written by tof install; tof uninstall removes it.";

/** A payload that ends within this many bytes of its result's key cannot gain the least saving and pay for a footer. */
const MIN_RESULT_BYTES = 448;
const PEEK_BYTES = 4096;

/** Text as one word of a POSIX shell. */
export const quote = (text: string): string =>
  /^[\w@%+:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;

export interface ScriptContext {
  paths: Paths;
  /** The Node that ran the install. Once an upgrade has removed it, the one on PATH serves. */
  node: string;
}

const script = (body: string): string => `#!/bin/sh\n${SCRIPT_MARK}\n${body}\n`;

const findNode = ({ node }: ScriptContext): string => `node=${quote(node)}\n[ -x "$node" ] || node=node`;

/** The hook and the agent's shell may have different environments, and must still agree on the store. */
const pinEnvironment = ({ paths }: ScriptContext): string =>
  [
    "unset NODE_OPTIONS NODE_EXTRA_CA_CERTS",
    ...Object.entries(paths.variables).map(([name, value]) => `export ${name}=${quote(value)}`),
  ].join("\n");

const bundle = ({ paths }: ScriptContext, name: string): string => quote(join(layoutOf(paths).libDir, name));

export function cliScript(context: ScriptContext): string {
  return script(`${findNode(context)}\nexec "$node" ${bundle(context, "tof.cjs")} "$@"`);
}

export function recoverScript(context: ScriptContext): string {
  return script(
    `${pinEnvironment(context)}\n${findNode(context)}\nexec "$node" ${bundle(context, "tof.cjs")} recover "$@"`,
  );
}

/** Starts Node only when there may be something to gain, and always exits 0 without a word. */
export function launcherScript(context: ScriptContext, { name, launcher }: HookAdapter): string {
  const { paths } = context;
  const key = quote(`"${launcher.resultKey}"`);
  return script(`exec 2>/dev/null
leave() { cat >/dev/null; exit 0; }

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
  case $start in *${key}*'}')
    result=\${start#*${key}}
    [ \${#result} -lt ${MIN_RESULT_BYTES} ] && leave
  esac
fi

${pinEnvironment(context)}
${findNode(context)}
{ printf %s "$start"; cat; } | "$node" ${bundle(context, hookBundleName(name))}
leave`);
}

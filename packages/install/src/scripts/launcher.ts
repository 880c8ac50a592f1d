import { codeCacheOf, hookBundleName, type Launcher, quote, STARTER_BUNDLE } from "@tof/adapter-kit";
import { offFlagPath } from "@tof/pipeline";
import { bundle, findNode, pathLine, pinEnvironment, type ScriptContext, script } from "./shell.ts";

/** A payload that ends within this many bytes of its result's key cannot gain the least saving and pay for a footer. */
const MIN_RESULT_BYTES = 448;
const PEEK_BYTES = 4096;

export const HOOK_NODE_FLAGS = [
  // A young heap in which a usual result needs no collection, and a large one cannot spread.
  "--min-semi-space-size=4",
  "--max-semi-space-size=4",
  "--v8-pool-size=1",
  // V8 would compile most patterns twice, the first time for an interpreter.
  "--no-regexp-tier-up",
];

/** Starts Node only when there may be something to gain, and always exits 0 without a word. */
export function launcherScript(context: ScriptContext, name: string, launcher: Launcher): string {
  const { paths } = context;
  const file = launcher.shellFileVariable;
  const results = launcher.resultKeys
    .map((key) => quote(`"${key}"`))
    .map((key) => `*${key}*'}') result=\${start#*${key}}; [ \${#result} -lt ${MIN_RESULT_BYTES} ] && leave_small ;;`);
  return script(`exec 2>/dev/null
# The input is read to its end, so that the runtime's write succeeds. Of a small payload there is as a rule no rest.
leave() { cat >/dev/null; exit 0; }
leave_small() { while read -r _; do :; done; exit 0; }

if [ "$1" = session-start ]; then
  ${file ? `[ -n "$${file}" ] && printf '%s\\n' ${quote(pathLine(context))} >>"$${file}"` : ":"}
  leave
fi

# Originals are removed at the end of a session even when tof is off.
if [ "$1" != session-end ]; then
  case $TOF_DISABLE in '' | 0 | false) ;; *) leave ;; esac
  [ -e ${quote(offFlagPath(paths))} ] && leave
  [ -e ${quote(offFlagPath(paths, name))} ] && leave${launcher.standsDownIf ? `\n  ${launcher.standsDownIf} && leave` : ""}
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

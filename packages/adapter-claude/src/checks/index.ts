/** What in Claude Code's settings keeps tof from working in a folder. */
import {
  handlersIn,
  type InstallContext,
  isDisabledBy,
  matcherProblems,
  matchesTool,
  offIf,
  ownHandlerIn,
  type Problem,
  RECOVER_COMMAND,
  settingIn,
} from "@tof/adapter-kit";
import { filesInForce, managedFilesOf } from "../settings-files.ts";
import { blockingRuleProblems } from "./permissions.ts";
import { sandboxProblems } from "./sandbox.ts";
import { trustProblems } from "./trust.ts";

/** @param ownFile The settings file that holds this install's entries. */
export function problemsAt(context: InstallContext, ownFile: string): Problem[] {
  const files = filesInForce(context);
  return [
    ...offIf(files, ["disableAllHooks"], true),
    ...offIf(managedFilesOf(context), ["allowManagedHooksOnly"], true),
    ...disabledInEnv(files),
    ...entryProblems(ownFile, context),
    ...blockingRuleProblems(context),
    ...trustProblems(context),
    ...sandboxProblems(context),
    ...rewritingHooks(files),
  ];
}

function disabledInEnv(files: readonly string[]): Problem[] {
  const setting = settingIn(files, ["env", "TOF_DISABLE"]);
  if (!setting || !isDisabledBy({ TOF_DISABLE: String(setting.value) })) return [];
  return [{ cause: `${setting.path} sets TOF_DISABLE in env, so tof does not run`, remedy: "Remove that key." }];
}

/** Keys that a user may add to the entry, with what then happens. */
const HARMFUL_KEYS = {
  async: "so Claude Code does not wait for its answer",
  asyncRewake: "so Claude Code does not wait for its answer",
  if: "so it runs for some commands only",
};

function entryProblems(path: string, { hookMarker, scope }: InstallContext): Problem[] {
  const own = ownHandlerIn(path, "PostToolUse", hookMarker);
  const harmful = Object.entries(HARMFUL_KEYS).filter(([key]) => own?.fields[key]);
  const problems = [
    ...matcherProblems(path, own, "Bash"),
    ...harmful.map(([key, effect]) => ({
      cause: `tof's hook in ${path} has "${key}", ${effect}`,
      remedy: "Remove that key.",
    })),
  ];
  if (scope === "team") return problems;
  return problems.map(({ cause, remedy }) => ({
    cause: `${cause}. Nothing is filtered where the plugin module does not load`,
    remedy,
    stops: "part",
  }));
}

/** Whether such a hook rewrites anything shows only when it runs. */
function rewritingHooks(files: readonly string[]): Problem[] {
  return files.flatMap((path) =>
    handlersIn(path, "PreToolUse")
      .filter(({ matcher }) => matchesTool(matcher, "Bash"))
      .map(({ command }) => ({
        cause: `a hook runs before each command, and may rewrite it: ${command} (${path})`,
        remedy: `If it does, tof gets the rewritten command's output. Have it leave ${RECOVER_COMMAND} alone.`,
        stops: "nothing",
      })),
  );
}

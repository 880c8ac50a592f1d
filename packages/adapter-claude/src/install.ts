import { dirname, join } from "node:path";
import { type Installation, type InstallContext, type JsonPlan, RECOVER_COMMAND } from "@tof/adapter-kit";
import { failuresPlugin } from "./failures-plugin.ts";
import { surveyHooks } from "./other-hooks.ts";
import { settingsFilesOf } from "./settings-files.ts";

const TIMEOUT_SECONDS = 10;
const ALLOW_RULE = `Bash(${RECOVER_COMMAND}:*)`;

export function install(context: InstallContext): Installation {
  const { hookCommand, sessionCommand, hookMarker, scope } = context;
  const files = settingsFilesOf(context);
  const replacesFailures = context.extras.includes("failures");
  const pluginDir = join(scope === "project" ? dirname(files.local) : files.configDir, "skills", "tof-failures");
  const hook = (event: string, command: string, purpose: string, matcher?: string): JsonPlan["entries"][number] => ({
    path: ["hooks", event],
    append: { ...(matcher && { matcher }), hooks: [{ type: "command", command, timeout: TIMEOUT_SECONDS }] },
    marker: hookMarker,
    purpose: `${event} hook: ${purpose}`,
  });
  const entries = [
    hook("PostToolUse", hookCommand, "filters Bash results", "Bash"),
    // The module sees the same failures, which would then count twice.
    ...(replacesFailures ? [] : [hook("PostToolUseFailure", hookCommand, "measures failed commands", "Bash")]),
    hook("SessionStart", sessionCommand("session-start"), `puts ${RECOVER_COMMAND} on the agent's PATH`),
    hook("SessionEnd", sessionCommand("session-end"), "removes the session's originals"),
    {
      path: ["permissions", "allow"],
      append: ALLOW_RULE,
      purpose: `allow rule ${ALLOW_RULE}: recovery without a prompt`,
    },
  ];
  const { rivals, disabledBy } = surveyHooks(files);
  return {
    settings: [
      ...(replacesFailures ? failuresPlugin(pluginDir, context.hookPath) : []),
      { path: scope === "project" ? files.local : files.user, dialect: "json", entries },
    ],
    rivals,
    obstacles: disabledBy.map((path) => ({
      cause: `${path} sets disableAllHooks, so tof does not run`,
      remedy: "Remove that key.",
    })),
    notes: [
      ...(scope === "project"
        ? ["Claude Code applies a project's allow rules only once you have trusted the folder."]
        : []),
      replacesFailures
        ? "Failed commands are filtered by a plugin module. That API is early access, and may change without notice."
        : "Failed commands are only measured. --failures filters them too, through an early-access API.",
      "Restart any Claude Code session that is running.",
    ],
  };
}

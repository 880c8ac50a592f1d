import { dirname, join } from "node:path";
import { type Installation, type InstallContext, type JsonPlan, type Problem, RECOVER_COMMAND } from "@tof/adapter-kit";
import { problemsAt } from "./checks/index.ts";
import { ALLOW_RULE } from "./checks/permissions.ts";
import { otherHooksOfTeam, otherHookWarnings } from "./other-hooks/warnings.ts";
import { PLUGIN_FILES, pluginPlans, workerLaunch } from "./plugin-files.ts";
import { PLUGIN_NAME, RETIRED_PLUGIN_NAME } from "./plugin-name.ts";
import { settingsFilesOf } from "./settings-files.ts";

const TIMEOUT_SECONDS = 10;
const RESTART = "Restart any Claude Code session that is running.";

const ONLY_THE_HOOK: Problem = {
  stops: "nothing",
  cause: "the team's hook filters the output of commands that succeed, and nothing else",
  remedy: "For failed commands, file reads and the rest, run: tof install --runtime claude",
};

export function install(context: InstallContext): Installation {
  const { hookCommand, sessionCommand, hookMarker, scope, worker } = context;
  const files = settingsFilesOf(context);
  const filtersFailures = context.extras.includes("failures");
  const skills = join(scope === "project" ? dirname(files.local) : files.configDir, "skills");
  // Once an upgrade has removed the recorded Node, the one on PATH serves.
  const launch = workerLaunch([worker.node, "node"], worker.bundle, worker.env);
  const hook = (event: string, command: string, purpose: string, matcher?: string): JsonPlan["entries"][number] => ({
    path: ["hooks", event],
    append: { ...(matcher && { matcher }), hooks: [{ type: "command", command, timeout: TIMEOUT_SECONDS }] },
    marker: hookMarker,
    purpose: `${event} hook: ${purpose}`,
  });
  const entries = [
    hook(
      "PostToolUse",
      hookCommand,
      `filters Bash results${scope === "team" ? "" : " where the module does not load"}`,
      "Bash",
    ),
    hook("PostToolUseFailure", hookCommand, "measures failed commands", "Bash"),
    hook("SessionStart", sessionCommand("session-start"), `puts ${RECOVER_COMMAND} on the agent's PATH`),
    hook("SessionEnd", sessionCommand("session-end"), "removes the originals that end with the session"),
    {
      path: ["permissions", "allow"],
      append: ALLOW_RULE,
      purpose: `allow rule ${ALLOW_RULE}: recovery without a prompt`,
    },
  ];
  const ownFile = { user: files.user, project: files.local, team: files.project }[scope];
  const hooks: JsonPlan = { path: ownFile, dialect: "json", entries };
  const problems = [
    ...problemsAt(context, ownFile),
    ...(scope === "team" ? otherHooksOfTeam : otherHookWarnings)(context),
  ];
  // The module must match its worker's version, so it cannot be committed.
  if (scope === "team") return { settings: [hooks], problems: [...problems, ONLY_THE_HOOK], notes: [RESTART] };
  return {
    settings: [...pluginPlans(join(skills, PLUGIN_NAME), { ...launch, filtersFailures, standsAlone: false }), hooks],
    retired: Object.values(PLUGIN_FILES).map((file) => join(skills, RETIRED_PLUGIN_NAME, file)),
    problems,
    notes: [
      "Results are filtered by a plugin module. That API is early access: where the module does not load, a hook still filters the output of commands that succeed.",
      ...(filtersFailures ? [] : ["Failed commands are only measured. --failures filters them too."]),
      RESTART,
    ],
  };
}

/** What in Copilot's settings keeps tof from working in a folder. */
import { join } from "node:path";
import {
  type InstallContext,
  isWithin,
  listAt,
  mainRepositoryOf,
  matchesTool,
  offIf,
  type Problem,
  RECOVER_COMMAND,
  readIfValid,
  repositoryOf,
  stringsAt,
  textOf,
} from "@tof/adapter-kit";
import { copilotHome } from "./home.ts";

/** Copilot keeps approvals by repository, worktrees included, or by folder outside one. It has none for all of them. */
export const locationOf = (cwd: string): string => mainRepositoryOf(cwd) ?? cwd;

export function problemsAt(context: InstallContext, hooksFile: string): Problem[] {
  const { home, env, cwd } = context;
  const userDir = copilotHome(home, env);
  const inProject = (name: string): string => join(repositoryOf(cwd) ?? cwd, ".github", "copilot", name);
  const settings = [join(userDir, "settings.json"), inProject("settings.json"), inProject("settings.local.json")];
  return [
    ...offIf([hooksFile], ["disableAllHooks"], true),
    ...offIf(settings, ["disableAllHooks"], true).map(asWarning),
    ...trustProblems(context, userDir),
    ...matcherProblems(hooksFile),
    ...approvalProblems(cwd, userDir),
  ];
}

/** Copilot's help says that this setting stops every hook, but a headless 1.0.102 runs them all the same. */
const asWarning = ({ cause, remedy }: Problem): Problem => ({
  cause: cause.replace("does not run", "may not run"),
  remedy,
  stops: "nothing",
});

function trustProblems({ scope, cwd }: InstallContext, userDir: string): Problem[] {
  const trusted = stringsAt(readIfValid(join(userDir, "config.json")), ["trustedFolders"]);
  if (scope === "user" || trusted.some((folder) => isWithin(cwd, folder))) return [];
  const cause = "this folder is not trusted, so Copilot skips its hooks";
  return [{ cause, remedy: "Start Copilot here once, and trust the folder." }];
}

function matcherProblems(hooksFile: string): Problem[] {
  const hooks = listAt(readIfValid(hooksFile), ["hooks", "postToolUse"]);
  const isNew = textOf(readIfValid(hooksFile), "description") === "";
  const isHooked = (tool: string): boolean => isNew || hooks.some((hook) => matchesTool(textOf(hook, "matcher"), tool));
  const remedy = "Install again.";
  if (!isHooked("bash")) return [{ cause: `${hooksFile} no longer has a hook for bash`, remedy }];
  // An older install hooks only the shell.
  if (!isHooked("grep")) return [{ cause: `${hooksFile} hands tof only shell output`, remedy, stops: "nothing" }];
  return [];
}

function approvalProblems(cwd: string, userDir: string): Problem[] {
  const location = locationOf(cwd);
  const permissions = readIfValid(join(userDir, "permissions-config.json"));
  const approved = listAt(permissions, ["locations", location, "tool_approvals"]).flatMap((approval) =>
    stringsAt(approval, ["commandIdentifiers"]),
  );
  if (approved.some((command) => command.endsWith(RECOVER_COMMAND))) return [];
  return [
    {
      cause: `${RECOVER_COMMAND} is not approved in ${location}, so Copilot asks before the agent can fetch an original`,
      remedy: "To approve it, run this in that folder: tof install --runtime copilot",
      stops: "recovery",
    },
  ];
}

import { dirname, join } from "node:path";
import {
  type Installation,
  type InstallContext,
  OWN_MARK,
  quotePath,
  RECOVER_COMMAND,
  repositoryOf,
  type SettingsPlan,
} from "@tof/adapter-kit";
import { locationOf, problemsAt } from "./checks.ts";
import { copilotHome } from "./home.ts";

const TIMEOUT_SECONDS = 10;

export function install(context: InstallContext): Installation {
  const { scope, home, env, cwd, hookCommand, sessionCommand, recoverPath } = context;
  const userDir = copilotHome(home, env);
  const location = locationOf(cwd);
  const hook = (bash: string): object[] => [{ type: "command", bash, timeoutSec: TIMEOUT_SECONDS }];
  const hooks = {
    postToolUse: hook(hookCommand),
    sessionEnd: hook(sessionCommand("session-end")),
  };
  const byPath = quotePath(recoverPath, home);
  // A command that begins with `/` needs leave to enter its folder, too.
  const folderAccess = {
    path: ["locations", location, "allowed_directories"],
    append: dirname(recoverPath),
    purpose: `allows the folder that holds only ${RECOVER_COMMAND}`,
  };
  const hooksFile = join(scope === "user" ? userDir : join(repositoryOf(cwd) ?? cwd, ".github"), "hooks", "tof.json");
  const settings = [
    {
      path: join(userDir, "permissions-config.json"),
      dialect: "jsonc",
      entries: [
        {
          path: ["locations", location, "tool_approvals"],
          append: { kind: "commands", commandIdentifiers: [RECOVER_COMMAND, byPath] },
          purpose: `approves ${RECOVER_COMMAND}, and no other command, in this folder`,
          accumulates: true,
        },
        ...(byPath.startsWith("~") ? [] : [folderAccess]),
      ],
    },
    {
      path: hooksFile,
      dialect: "own",
      text: `${JSON.stringify({ version: 1, description: OWN_MARK, hooks }, null, 2)}\n`,
      purpose: "hooks: filter tool results, and remove originals at the session's end",
    },
  ] satisfies SettingsPlan[];
  return {
    // An approval is each user's own, so a team gets only the hooks.
    settings: scope === "team" ? settings.slice(-1) : settings,
    problems: problemsAt(context, hooksFile),
    notes: [
      `Copilot approves commands folder by folder. In another one it asks once before ${RECOVER_COMMAND}, unless you install there too.`,
      "Restart Copilot if it is running.",
    ],
  };
}

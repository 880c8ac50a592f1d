import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  type Installation,
  type InstallContext,
  isSetIn,
  OWN_MARK,
  quotePath,
  RECOVER_COMMAND,
} from "@tof/adapter-kit";
import { copilotHome } from "./home.ts";

const TIMEOUT_SECONDS = 10;

function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}

export function install(context: InstallContext): Installation {
  const { scope, home, env, cwd, hookCommand, sessionCommand, recoverPath } = context;
  const userDir = copilotHome(home, env);
  // Copilot keeps approvals by repository, or by folder outside one. It has none for all of them.
  const location = repositoryOf(cwd) ?? cwd;
  const hook = (bash: string, more: object = {}): object[] => [
    { type: "command", ...more, bash, timeoutSec: TIMEOUT_SECONDS },
  ];
  const hooks = {
    postToolUse: hook(hookCommand, { matcher: "bash" }),
    sessionEnd: hook(sessionCommand("session-end")),
  };
  const byPath = quotePath(recoverPath, home);
  // A command that begins with `/` needs leave to enter its folder, too.
  const folderAccess = {
    path: ["locations", location, "allowed_directories"],
    append: dirname(recoverPath),
    purpose: `allows the folder that holds only ${RECOVER_COMMAND}`,
  };
  const settingsFiles = [join(userDir, "settings.json"), join(location, ".github", "copilot", "settings.json")];
  return {
    settings: [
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
        path: join(scope === "user" ? userDir : join(location, ".github"), "hooks", "tof.json"),
        dialect: "own",
        text: `${JSON.stringify({ version: 1, description: OWN_MARK, hooks }, null, 2)}\n`,
        purpose: "hooks: filter bash results, and remove originals at the session's end",
      },
    ],
    obstacles: settingsFiles
      .filter((path) => isSetIn(path, ["disableAllHooks"], true))
      .map((path) => ({ cause: `${path} sets disableAllHooks, so tof does not run`, remedy: "Remove that key." })),
    notes: [
      `Copilot approves commands folder by folder. In another one it asks once before ${RECOVER_COMMAND}, unless you install there too.`,
      ...(scope === "project" ? ["Copilot skips a project's hooks until you have trusted the folder."] : []),
      "Restart Copilot if it is running.",
    ],
  };
}

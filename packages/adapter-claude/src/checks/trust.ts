/** Claude Code obeys a project's allow rules only in a folder that the user trusts. */
import { join } from "node:path";
import {
  foldersUpFrom,
  isSetIn,
  isTracked,
  mainRepositoryOf,
  type Place,
  type Problem,
  RECOVER_COMMAND,
} from "@tof/adapter-kit";
import { settingsFilesOf } from "../settings-files.ts";
import { filesThatAllowFooter, stopsRecovery } from "./permissions.ts";

export function trustProblems(place: Place): Problem[] {
  const allowing = filesThatAllowFooter(place);
  const { user, project, local } = settingsFilesOf(place);
  const needsTrust = (path: string): boolean =>
    path !== user && (path === project || (path === local && isTracked(local, place.env)));
  if (allowing.length === 0 || !allowing.every(needsTrust) || isTrusted(place)) return [];
  return [
    stopsRecovery(
      `this folder is not trusted, so Claude Code ignores its rule that allows ${RECOVER_COMMAND}`,
      "Start Claude Code here once and trust the folder, or install for yourself with --scope user.",
    ),
  ];
}

function isTrusted({ home, cwd, env }: Place): boolean {
  const state = join(env.CLAUDE_CONFIG_DIR || home, ".claude.json");
  const folders = [...foldersUpFrom(cwd), mainRepositoryOf(cwd) ?? cwd];
  return folders.some((folder) =>
    isSetIn(state, ["projects", folder.replaceAll("\\", "/"), "hasTrustDialogAccepted"], true),
  );
}

/** Whether `tof-recover` can read its files from inside Claude Code's sandbox. */
import { join, resolve } from "node:path";
import {
  type InstallContext,
  isWithin,
  type Place,
  type Problem,
  RECOVER_COMMAND,
  readIfValid,
  settingIn,
  stringsAt,
} from "@tof/adapter-kit";
import { filesInForce } from "../settings-files.ts";
import { coversFooter, parseRule } from "./permissions.ts";

const ALL_BELOW = /\/\*\*?$/;

/** The folder that a pattern covers whole. A relative one lies in the project, where tof keeps nothing. */
function folderOf(pattern: string, home: string): string[] {
  const path = pattern.replace(ALL_BELOW, "/");
  if (path === "~" || path.startsWith("~/")) return [resolve(join(home, path.slice(1)))];
  return path.startsWith("/") ? [resolve(path)] : [];
}

/** The sandbox also keeps commands from what a `Read` rule denies. There, only `//` begins an absolute path. */
function hiddenBy(settings: unknown): string[] {
  const deniedReads = stringsAt(settings, ["permissions", "deny"])
    .map(parseRule)
    .filter(({ tool, what }) => tool === "Read" && /^(?:~|\/\/)/.test(what));
  return [...stringsAt(settings, ["sandbox", "filesystem", "denyRead"]), ...deniedReads.map(({ what }) => what)];
}

export function sandboxProblems(context: Place & Pick<InstallContext, "recoverReads">): Problem[] {
  const { home, recoverReads } = context;
  const files = filesInForce(context);
  const listed = (...keys: string[]): string[] =>
    files.flatMap((path) => stringsAt(readIfValid(path), ["sandbox", ...keys]));
  if (settingIn(files, ["sandbox", "enabled"])?.value !== true || listed("excludedCommands").some(coversFooter))
    return [];

  const covers = (pattern: string, path: string): boolean =>
    folderOf(pattern, home).some((folder) => isWithin(path, folder));
  const allowed = listed("filesystem", "allowRead");
  const needed = recoverReads.filter((path) => !allowed.some((pattern) => covers(pattern, path)));
  return files.flatMap((file) =>
    hiddenBy(readIfValid(file))
      .filter((pattern) => needed.some((path) => covers(pattern, path)))
      .map((pattern) => ({
        cause: `the sandbox hides ${pattern} (${file}), where ${RECOVER_COMMAND} has to read`,
        remedy: `Add "${RECOVER_COMMAND} *" to sandbox.excludedCommands.`,
        stops: "recovery",
      })),
  );
}

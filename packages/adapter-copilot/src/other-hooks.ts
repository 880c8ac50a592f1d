/** Copilot does not tell a hook which others it has loaded, so this looks wherever it loads them from. */
import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { foldersUpFrom, isOwnHook, readSettings, valueAt } from "@tof/adapter-kit";
import { copilotHome } from "./home.ts";

const POLICY_FOLDER = "/etc/github-copilot";

/** Copilot takes an event's name in Claude Code's spelling too, and runs a project's Claude Code hooks. */
const EVENTS = ["postToolUse", "PostToolUse"];
const RUNTIMES = ["copilot", "claude"];

const filesIn = (folder: string): string[] =>
  existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];

function isOwn(entry: unknown): boolean {
  const group = valueAt(entry, ["hooks"]);
  if (Array.isArray(group)) return group.every(isOwn);
  const command = valueAt(entry, ["bash"]) ?? valueAt(entry, ["command"]);
  return typeof command === "string" && RUNTIMES.some((runtime) => isOwnHook(command, runtime));
}

function namesAnother(file: string): boolean {
  const settings = readSettings(file, "jsonc");
  const hooks = EVENTS.flatMap((event) => valueAt(settings, ["hooks", event]) ?? []);
  const plugins = ["installedPlugins", "enabledPlugins"].flatMap((key) => Object.keys(valueAt(settings, [key]) ?? {}));
  return plugins.length > 0 || !hooks.every(isOwn);
}

/** Whether tof's is the only hook that can change a result. It throws where a file cannot be read. */
export function isOnlyHook(cwd: string, env: NodeJS.ProcessEnv): boolean {
  const userDir = copilotHome(homedir(), env);
  const projects = [cwd, env.COPILOT_PROJECT_DIR ?? cwd]
    .flatMap(foldersUpFrom)
    .filter((folder) => folder !== homedir());
  const roots = [userDir, ...projects.map((project) => join(project, ".github"))];

  // What a plugin or an extension does cannot be told from outside.
  const codeFolders = [join(userDir, "installed-plugins"), ...roots.map((root) => join(root, "extensions"))];
  if (codeFolders.flatMap(filesIn).length > 0) return false;

  const hookFolders = [join(POLICY_FOLDER, "policy.d"), ...roots.map((root) => join(root, "hooks"))];
  const settingsFolders = [
    userDir,
    ...projects.flatMap((each) => [join(each, ".github", "copilot"), join(each, ".claude")]),
  ];
  return ![
    ...hookFolders.flatMap(filesIn).filter((file) => file.endsWith(".json")),
    ...settingsFolders.flatMap((folder) => [join(folder, "settings.json"), join(folder, "settings.local.json")]),
    join(userDir, "config.json"),
    join(POLICY_FOLDER, "managed-settings.json"),
  ].some(namesAnother);
}

/**
 * Other hooks and modules that see a result, any of which may be redacting secrets. Of two settings hooks
 * the last to finish wins, and a saved file holds the output from before all of them. In doubt, one is reported.
 */
import { dirname, join } from "node:path";
import { fieldOf, type Place, readIfValid, textOf } from "@tof/adapter-kit";
import type { Host } from "@tof/adapter-kit/hook";
import { managedFilesOf, placeOfProcess, settingsFilesOf } from "../settings-files.ts";
import { type OtherHook, otherHooksInFile, sees } from "./declared.ts";
import { frontMatterHooks } from "./front-matter.ts";
import { commandLineHooks } from "./options.ts";
import { marketplaceHooks, pluginDirsHooks, skillsFolderHooks } from "./plugins.ts";

/** A session that starts in a subfolder can take settings and skills from those above it. */
function projectFolders(folder: string, home: string): string[] {
  const above = dirname(folder);
  return [join(folder, ".claude"), ...(above === folder || above === home ? [] : projectFolders(above, home))];
}

const enabledIn = (settings: unknown): string[] =>
  Object.entries(fieldOf(settings, "enabledPlugins") ?? {}).flatMap(([id, isEnabled]) => (isEnabled ? [id] : []));

/** Those that a session in this folder would load. */
function findAt(place: Place): OtherHook[] {
  const { home, cwd, env } = place;
  const { configDir } = settingsFilesOf(place);
  const folders = [
    ...new Set([configDir, ...projectFolders(cwd, home), ...projectFolders(env.CLAUDE_PROJECT_DIR || cwd, home)]),
  ];
  const files = [
    ...folders.flatMap((folder) => [join(folder, "settings.json"), join(folder, "settings.local.json")]),
    ...managedFilesOf(place),
  ];
  const settings = files.map(readIfValid);
  const pluginDirs = [env, ...settings.map((file) => fieldOf(file, "env"))].map((variables) =>
    textOf(variables, "CLAUDE_CODE_PLUGIN_DIRS"),
  );
  return [
    ...files.flatMap(otherHooksInFile),
    ...folders.flatMap(skillsFolderHooks),
    ...folders.flatMap(frontMatterHooks),
    ...marketplaceHooks(settings.flatMap(enabledIn), env.CLAUDE_CODE_PLUGIN_CACHE_DIR || join(configDir, "plugins")),
    ...pluginDirs.flatMap((list) => pluginDirsHooks(list, home)),
  ];
}

/** Those of the Claude Code that started this hook or worker, as its files are now. */
const findOfProcess = (host: Host, cwd: string | undefined): OtherHook[] => [
  ...findAt(placeOfProcess(host, cwd)),
  ...commandLineHooks(host.env.CLAUDE_PID),
];

const namesOf = (hooks: readonly OtherHook[]): string[] => [...new Set(hooks.map(({ name }) => name))];

/** Those that would see the output of commands. */
export const otherHooksAt = (place: Place): string[] => namesOf(findAt(place).filter((hook) => sees(hook, "Bash")));

export const otherHooksOfProcess = (host: Host, cwd: string | undefined, tool = "Bash"): string[] =>
  namesOf(findOfProcess(host, cwd).filter((hook) => sees(hook, tool)));

export const otherModulesOfProcess = (host: Host, cwd: string | undefined): string[] =>
  namesOf(findOfProcess(host, cwd).filter(({ mayBeModule }) => mayBeModule));

/** Where Claude Code loads plugins from, and the hooks that each brings. */
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fieldOf, readIfValid, textOf } from "@tof/adapter-kit";
import * as z from "zod/mini";
import { OWN_PLUGINS } from "../plugin-name.ts";
import { lenient, type OtherHook, otherHooksIn, otherHooksInFile } from "./declared.ts";
import { entriesOf } from "./folders.ts";
import { frontMatterHooks } from "./front-matter.ts";

const installedPlugins = z.object({
  plugins: lenient(z.record(z.string(), lenient(z.array(z.object({ installPath: z.string() }))))),
});
const marketplace = z.object({ plugins: lenient(z.array(z.unknown())) });

const manifestOf = (folder: string): string => join(folder, ".claude-plugin", "plugin.json");

/** A `hooks` field holds the hooks, the name of a file with them, or a list of either. */
function namedHooks(hooks: unknown, folder: string, namedIn: string): OtherHook[] {
  return [hooks]
    .flat()
    .flatMap((entry) =>
      typeof entry === "string" ? otherHooksInFile(resolve(folder, entry)) : otherHooksIn(entry, namedIn),
    );
}

function pluginHooks(folder: string): OtherHook[] {
  const manifest = readIfValid(manifestOf(folder));
  if (OWN_PLUGINS.includes(textOf(manifest, "name"))) return [];
  return [
    ...otherHooksInFile(join(folder, "hooks", "hooks.json")),
    ...namedHooks(fieldOf(manifest, "hooks"), folder, manifestOf(folder)),
    ...frontMatterHooks(folder),
  ];
}

/** @param folder A `.claude` folder. */
export const skillsFolderHooks = (folder: string): OtherHook[] =>
  entriesOf(join(folder, "skills")).flatMap(pluginHooks);

/** @param list As in `CLAUDE_CODE_PLUGIN_DIRS`. Each is a plugin, a folder of plugins or an archive. */
export function pluginDirsHooks(list: string, home: string): OtherHook[] {
  const folders = list.split(delimiter).filter(Boolean);
  return folders
    .map((folder) => folder.replace(/^~(?=[\\/]|$)/, () => home))
    .flatMap((folder) => {
      if (folder.endsWith(".zip")) return [{ name: `a plugin in an archive (${folder})`, mayBeModule: true }];
      return (existsSync(manifestOf(folder)) ? [folder] : [folder, ...entriesOf(folder)]).flatMap(pluginHooks);
    });
}

/** @param enabled Plugins as `NAME@MARKETPLACE`. */
export function marketplaceHooks(enabled: readonly string[], pluginsDir: string): OtherHook[] {
  if (enabled.length === 0) return [];
  const installed = installedPlugins.safeParse(readIfValid(join(pluginsDir, "installed_plugins.json"))).data?.plugins;
  const known = readIfValid(join(pluginsDir, "known_marketplaces.json"));
  return enabled.flatMap((id) => {
    const [name = "", from = ""] = id.split("@");
    const copies = (installed?.[id] ?? []).map(({ installPath }) => installPath);
    return [
      ...copies.flatMap(pluginHooks),
      ...listedHooks(name, textOf(fieldOf(known, from), "installLocation"), copies),
    ];
  });
}

/** A marketplace's entry can declare hooks itself, and a plugin from a local one runs in place, not from its copy. */
function listedHooks(name: string, root: string, copies: readonly string[]): OtherHook[] {
  if (root === "") return [];
  const path = join(root, ".claude-plugin", "marketplace.json");
  const entry = marketplace
    .safeParse(readIfValid(path))
    .data?.plugins?.find((plugin) => textOf(plugin, "name") === name);
  const source = textOf(entry, "source");
  const inPlace = source === "" ? [] : [resolve(root, source)];
  const declared = [...inPlace, ...copies].flatMap((folder) => namedHooks(fieldOf(entry, "hooks"), folder, path));
  return [...inPlace.flatMap(pluginHooks), ...declared];
}

import { join, resolve } from "node:path";
import type { HookAdapter, Place } from "@tof/adapter-kit";
import { OWN_FILE } from "./own-file.ts";

const IDLE_PLUGIN = '{ id: "tof", async server() { return {}; }, async setup() {} }';

/** Version 2 reads the folder in `NAME_CONFIG_DIR` in place of the usual one, and version 1 beside it. */
export function configDirOf(name: string, { home, env }: Pick<Place, "home" | "env">): string {
  const chosen = env[`${name.toUpperCase()}_CONFIG_DIR`];
  return chosen ? resolve(chosen) : join(env.XDG_CONFIG_HOME || join(home, ".config"), name);
}

/** @param name The runtime's name, as its folders have it. */
export const pluginInstaller =
  (name: string, title: string): HookAdapter["install"] =>
  (context) => {
    const folder = context.scope === "user" ? configDirOf(name, context) : join(context.cwd, `.${name}`);
    return {
      settings: [
        {
          path: join(folder, "plugins", OWN_FILE),
          dialect: "own",
          text: context.pluginLoader(IDLE_PLUGIN),
          purpose: "plugin: filters tool results, and adds the tof-recover tool",
        },
      ],
      notes: [`Restart ${title} if it is running.`],
    };
  };

/**
 * OpenCode: one plugin, for versions 1 and 2, replaces shell results and registers a recovery tool.
 * This entry point is the declaration and the installer; the plugin is `@tof/adapter-opencode/hook`.
 */
import { join } from "node:path";
import type { HookAdapter, Place } from "@tof/adapter-kit";
import { probe } from "./probe.ts";
import { transcripts } from "./transcripts.ts";

const IDLE_PLUGIN = '{ id: "tof", async server() { return {}; }, async setup() {} }';

const configDirOf = ({ home, env }: Place): string => join(env.XDG_CONFIG_HOME || join(home, ".config"), "opencode");

export const adapter: HookAdapter = {
  name: "opencode",
  title: "OpenCode",
  capability: "native-replace",
  failedCommands: "native-replace",
  recoveryRoute: "`tof-recover`, as a tool and on the shell's PATH",
  evidence: {
    versions: ["1.18.33", "2.2.5"],
    fixtures: "fixtures/native/opencode",
    test: "packages/adapter-opencode/test/opencode.runtime.test.ts",
  },
  limits: [
    "The plugin's format needs OpenCode 1.18.29 or newer.",
    "Output over 2,000 lines or 50 KB is replaced only if the filtered whole is smaller than the tail that OpenCode would show.",
    "Plugins run one after another. One that redacts shell output after tof does not see what the `tof-recover` tool returns.",
    "Version 2 sends the output of background commands past the plugin, and shows you the replacement too.",
  ],
  signs: { programs: ["opencode"], folders: (place) => [configDirOf(place)] },
  probe,
  transcripts,
  install(context) {
    const folder = context.scope === "user" ? configDirOf(context) : join(context.cwd, ".opencode");
    return {
      settings: [
        {
          path: join(folder, "plugins", "tof.js"),
          dialect: "own",
          text: context.pluginLoader(IDLE_PLUGIN),
          purpose: "plugin: filters shell results, and adds the tof-recover tool",
        },
      ],
      notes: ["Restart OpenCode if it is running."],
    };
  },
};

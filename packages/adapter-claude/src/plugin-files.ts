/** The files of the plugin that holds the module, for an install and for the marketplace. */
import { join } from "node:path";
import { moduleBundleName, OWN_MARK, type OwnFilePlan } from "@tof/adapter-kit";
import type { ModuleSettings } from "./module/runtime.ts";
import { PLUGIN_NAME } from "./plugin-name.ts";

export const PLUGIN_FILES = {
  module: join("hooks", "register.js"),
  hooks: join("hooks", "hooks.json"),
  manifest: join(".claude-plugin", "plugin.json"),
};

export const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** What goes in front of the module's bundle. */
export const moduleHead = (settings: ModuleSettings): string => `const TOF_SETTINGS = ${json(settings).trimEnd()};\n`;

/** A small young heap and early collections, which keep a long-lived worker's memory flat, and one helper thread. */
const NODE_FLAGS = ["--max-semi-space-size=4", "--heap-growing-percent=20", "--v8-pool-size=1"];

/** What the user has set for their own programs could break the worker, or slow its start. */
const WITHOUT_NODE_SETTINGS = { NODE_OPTIONS: "", NODE_EXTRA_CA_CERTS: "" };

export const workerLaunch = (
  nodes: string[],
  bundle: string,
  env: Record<string, string>,
): Pick<ModuleSettings, "commands" | "env"> => ({
  commands: nodes.map((node) => [node, ...NODE_FLAGS, bundle]),
  env: { ...WITHOUT_NODE_SETTINGS, ...env },
});

export const HOOKS_FILE = { modules: ["./register.js"] };

/** The manifest comes last, so that the plugin is whole once Claude Code can see it. */
export function pluginPlans(folder: string, settings: ModuleSettings): OwnFilePlan[] {
  const file = (path: string, text: string, purpose: string): OwnFilePlan => ({
    path: join(folder, path),
    dialect: "own",
    text,
    purpose,
  });
  return [
    {
      ...file(
        PLUGIN_FILES.module,
        `// ${OWN_MARK}\n${moduleHead(settings)}`,
        "plugin module: hands results to tof's worker",
      ),
      thenBundle: moduleBundleName("claude"),
    },
    file(PLUGIN_FILES.hooks, json({ description: OWN_MARK, ...HOOKS_FILE }), "names the module"),
    file(
      PLUGIN_FILES.manifest,
      json({ description: OWN_MARK, name: PLUGIN_NAME, version: "1.0.0" }),
      "the plugin's manifest",
    ),
  ];
}

/** One plugin for both versions: version 1 calls `server`, and version 2 `setup`. */
import type { PluginFactory } from "@tof/adapter-kit/hook";
import { decodeFirst, hookOf, type Plugin, serve, start } from "@tof/opencode-api/hook";
import { type SetupContext, setUp } from "./second/plugin.ts";
import { decodeSecond } from "./second/results.ts";

export const opencodeHook = hookOf(
  "opencode",
  (payload, block) => decodeFirst(payload, block) ?? decodeSecond(payload, block),
);

interface BothVersions extends Plugin {
  setup(context: Partial<SetupContext>): Promise<(() => void) | undefined>;
}

/** Version 1 calls `setup` too, without `tool`. */
const isSecond = (context: Partial<SetupContext>): context is SetupContext => context.tool?.hook !== undefined;

export const plugin: PluginFactory<BothVersions> = (variables, overrides) => ({
  id: "tof",
  server: async (context) => serve(opencodeHook, start(variables, overrides), context),
  setup: async (context) => (isSecond(context) ? setUp(opencodeHook, start(variables, overrides), context) : undefined),
});

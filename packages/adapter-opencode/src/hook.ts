/** One plugin for both versions: version 1 calls `server`, and version 2 `setup`. */
import type { PluginFactory } from "@tof/adapter-kit/hook";
import { hookOf, type Plugin, readV1Result, serve, start } from "@tof/opencode-api/hook";
import { type SetupContext, setUp } from "./v2/plugin.ts";
import { readV2Result } from "./v2/results.ts";

export const opencodeHook = hookOf("opencode", (payload) => readV1Result(payload) ?? readV2Result(payload));

interface BothVersions extends Plugin {
  setup(context: Partial<SetupContext>): Promise<(() => void) | undefined>;
}

/** Version 1 calls `setup` too, without `tool`. */
const isV2 = (context: Partial<SetupContext>): context is SetupContext => context.tool?.hook !== undefined;

export const plugin: PluginFactory<BothVersions> = (variables, overrides) => ({
  id: "tof",
  server: async (context) => serve(opencodeHook, start(variables, overrides), context),
  setup: async (context) => (isV2(context) ? setUp(opencodeHook, start(variables, overrides), context) : undefined),
});

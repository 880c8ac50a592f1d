/** Kilo is a fork of OpenCode 1, and has kept its plugin API. */
import type { PluginFactory } from "@tof/adapter-kit/hook";
import { hookOf, type Plugin, readV1Result, serve, start } from "@tof/opencode-api/hook";

export const kiloHook = hookOf("kilo", readV1Result);

export const plugin: PluginFactory<Plugin> = (variables, overrides) => ({
  id: "tof",
  server: async (context) => serve(kiloHook, start(variables, overrides), context),
});

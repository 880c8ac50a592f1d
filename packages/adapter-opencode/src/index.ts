/**
 * OpenCode: one plugin, for versions 1 and 2, replaces tool results and registers a recovery tool.
 * This entry point is the declaration and the installer; the plugin is `@tof/adapter-opencode/hook`.
 */
import type { HookAdapter } from "@tof/adapter-kit";
import { claimsOf, configDirOf, LIMITS, pluginInstaller, probe, probeClaim, transcriptsOf } from "@tof/opencode-api";

const TEST = "packages/adapter-opencode/test/opencode.runtime.test.ts";

export const adapter: HookAdapter = {
  name: "opencode",
  title: "OpenCode",
  capability: "native-replace",
  failedCommands: "native-replace",
  recoveryRoute: "`tof-recover`, as a tool and on the shell's PATH",
  evidence: { versions: ["1.18.33", "2.2.5"], fixtures: "fixtures/native/opencode", test: TEST },
  claims: claimsOf(TEST, ["v1-", "v2-"]),
  limits: [
    "The plugin's format needs OpenCode 1.18.29 or newer.",
    ...LIMITS,
    "Version 2 sends the output of background commands past the plugin, and shows you the replacement too.",
    "Version 2 calls MCP tools from scripts. tof filters what a script returns, and not what the script is given.",
  ],
  signs: { programs: ["opencode"], folders: (place) => [configDirOf("opencode", place)] },
  // By default it shows the first 51,200 bytes or 2,000 lines.
  answerLimit: { client: "opencode", bytes: 50_000, lines: 2000 },
  probe,
  probeClaim,
  transcripts: transcriptsOf("opencode"),
  install: pluginInstaller("opencode", "OpenCode"),
};

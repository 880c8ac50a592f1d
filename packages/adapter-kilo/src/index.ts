/**
 * Kilo's CLI: a plugin replaces tool results and registers a recovery tool.
 * This entry point is the declaration and the installer; the plugin is `@tof/adapter-kilo/hook`.
 */
import type { HookAdapter } from "@tof/adapter-kit";
import { claimsOf, configDirOf, LIMITS, pluginInstaller, probe, probeClaim, transcriptsOf } from "@tof/opencode-api";

const TEST = "packages/adapter-kilo/test/kilo.runtime.test.ts";

export const adapter: HookAdapter = {
  name: "kilo",
  title: "Kilo",
  capability: "native-replace",
  failedCommands: "native-replace",
  recoveryRoute: "`tof-recover`, as a tool and on the shell's PATH",
  evidence: { versions: ["7.7.7"], fixtures: "fixtures/native/kilo", test: TEST },
  claims: claimsOf(TEST, [""]),
  limits: ["Only the command-line program is tested, not the editor extensions.", ...LIMITS],
  signs: { programs: ["kilo", "kilocode"], folders: (place) => [configDirOf("kilo", place)] },
  // By default it shows the first 51,200 bytes or 2,000 lines.
  answerLimit: { client: "kilo", bytes: 50_000, lines: 2000 },
  probe,
  probeClaim,
  transcripts: transcriptsOf("kilo"),
  install: pluginInstaller("kilo", "Kilo"),
};

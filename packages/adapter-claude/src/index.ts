/**
 * Claude Code: a `PostToolUse` hook on Bash replaces the result through `updatedToolOutput`.
 * This entry point is the declaration and the installer; the hook is `@tof/adapter-claude/hook`.
 */
import { type HookAdapter, quote } from "@tof/adapter-kit";
import { install } from "./install.ts";
import { probe } from "./probe.ts";
import { settingsFilesOf } from "./settings-files.ts";
import { transcripts } from "./transcripts.ts";

export const adapter: HookAdapter = {
  name: "claude",
  title: "Claude Code",
  capability: "native-replace",
  failedCommands: "observe-only",
  recoveryRoute: "`tof-recover` on the Bash tool's PATH, under one allow rule",
  evidence: {
    versions: ["2.1.328"],
    fixtures: "fixtures/native/claude",
    test: "packages/adapter-claude/test/claude.runtime.test.ts",
  },
  limits: [
    "No settings hook can replace the output of a command that Claude Code reports as failed. `--failures` installs a plugin module that can; its API is early access, and may change without notice. A failure behind a pipe or `;` arrives as a success, and is filtered.",
    "Output over 30,000 bytes is replaced only if the filtered whole is smaller than the 2 KB preview that Claude Code would show.",
    "Of two hooks that replace one result, the last to finish wins. Beside another Bash hook, install chooses `observe`.",
    "Output of background commands is not filtered.",
  ],
  signs: { programs: ["claude"], folders: (place) => [settingsFilesOf(place).configDir] },
  launcher: {
    resultKeys: ["tool_response", "error"],
    onSessionStart: (binDir) =>
      `[ -n "$CLAUDE_ENV_FILE" ] && printf '%s\\n' ${quote(`export PATH=${quote(binDir)}:"$PATH"`)} >>"$CLAUDE_ENV_FILE"`,
  },
  extras: ["failures"],
  probe,
  install,
  transcripts,
};

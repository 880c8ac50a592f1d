/**
 * Claude Code: a plugin module (`module.ts`) hands each result to a Node worker (`worker.ts`). Where the module does
 * not load, a `PostToolUse` hook (`hook.ts`) filters shell output. This entry point is the declaration and the installer.
 */
import type { HookAdapter, Proof } from "@tof/adapter-kit";
import { suggestReadLimit } from "./checks/read-limit.ts";
import { install } from "./install.ts";
import { probe } from "./probe/hook.ts";
import { probeModule } from "./probe/module.ts";
import { OWNER_VARIABLE } from "./protocol.ts";
import { settingsFilesOf } from "./settings-files.ts";
import { transcripts } from "./transcripts.ts";

const VERSIONS = ["2.1.328", "2.1.358"];

const proofOf = (kind: string): Proof => ({
  payloads: VERSIONS.map((version) => `module-${kind}-${version}`),
  test: "packages/adapter-claude/test/kinds.runtime.test.ts",
  title: "shortens every kind of result, and gives a re-read whole",
});

export const adapter: HookAdapter = {
  name: "claude",
  title: "Claude Code",
  capability: "native-replace",
  failedCommands: "native-replace",
  recoveryRoute: "`tof-recover` on the Bash tool's PATH, under one allow rule",
  evidence: {
    versions: VERSIONS,
    fixtures: "fixtures/native/claude",
    test: "packages/adapter-claude/test/claude.runtime.test.ts",
  },
  claims: {
    read: proofOf("read"),
    search: proofOf("search"),
    list: proofOf("list"),
    web: proofOf("web"),
    mcp: proofOf("mcp"),
  },
  retirement: {
    payloads: ["compaction-2.1.358"],
    test: "packages/adapter-claude/test/retire.runtime.test.ts",
    title: "retires old results at an automatic compaction, and keeps everything else",
  },
  limits: [
    "Results are filtered by a plugin module, whose API is early access and may change without notice. Where the module does not load, a settings hook filters the output of commands that succeed, and nothing else.",
    "2.1.358 holds one worker for the whole session. 2.1.328 cannot, so there each result over 448 characters starts Node.",
    "A success over 30,000 bytes keeps Claude Code's 2 KB preview while another hook or module sees the output of commands, because the whole is in a file that none has redacted.",
    "A failure over 10,000 characters has lost its middle before tof sees it, and over 30,000 bytes its end too. tof can only say so.",
    "Of two settings hooks that replace one result, the last to finish wins. So beside another Bash hook, tof's settings hook only measures. The module runs after all of them, and filters.",
    "While a module sees results, Claude Code leaves out the lines that it shows after an edit of a file that the model has not read. tof puts them back, except beside another module or a hook that sees edits, which may be redacting them.",
    "Old results are retired from 2.1.358 on. 2.1.328 undoes a retirement at a resume, so there the summary runs.",
    "Output of background commands is filtered only as the file that the agent reads.",
  ],
  suggest: suggestReadLimit,
  signs: { programs: ["claude"], folders: (place) => [settingsFilesOf(place).configDir] },
  launcher: {
    resultKeys: ["tool_response", "error"],
    standsDownIf: `[ "\${${OWNER_VARIABLE}%%:*}" = "\${CLAUDE_PID:-none}" ]`,
    shellFileVariable: "CLAUDE_ENV_FILE",
  },
  extras: ["failures"],
  // It shows 2 KB of an answer over 50,000 characters, and also cuts one that it counts as over 25,000 tokens.
  answerLimit: { client: "claude-code", bytes: 35_000 },
  probe,
  probeModule,
  install,
  transcripts,
};

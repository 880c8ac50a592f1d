/**
 * GitHub Copilot CLI: a `postToolUse` hook on bash replaces the result through `modifiedResult`.
 * This entry point is the declaration and the installer; the hook is `@tof/adapter-copilot/hook`.
 */
import type { HookAdapter } from "@tof/adapter-kit";
import { copilotHome } from "./home.ts";
import { install } from "./install.ts";
import { probe } from "./probe.ts";
import { transcripts } from "./transcripts.ts";

export const adapter: HookAdapter = {
  name: "copilot",
  title: "GitHub Copilot CLI",
  capability: "native-replace",
  failedCommands: "native-replace",
  recoveryRoute: "`tof-recover` in the shell, under an approval for that program alone",
  evidence: {
    versions: ["1.0.102"],
    fixtures: "fixtures/native/copilot",
    test: "packages/adapter-copilot/test/copilot.runtime.test.ts",
  },
  limits: [
    "Copilot keeps approvals by repository. Install approves `tof-recover` in the one where it runs; elsewhere Copilot asks once, or takes `--allow-tool 'shell(tof-recover:*)'`.",
    "Output over 20,480 bytes is replaced only if the filtered whole is smaller than the 1 KB preview that Copilot would show.",
    "Output of background commands is not filtered.",
    "Copilot also runs a project's Claude Code hooks. tof's gives those payloads no answer, so nothing is filtered twice.",
  ],
  signs: { programs: ["copilot"], folders: ({ home, env }) => [copilotHome(home, env)] },
  readsParentFolders: true,
  launcher: { resultKeys: ["toolResult"] },
  notOnWindows: "there its shell is PowerShell, whose results tof has no captured payloads of",
  probe,
  transcripts,
  install,
};

/**
 * GitHub Copilot CLI: a `postToolUse` hook replaces the result through `modifiedResult`.
 * This entry point is the declaration and the installer; the hook is `@tof/adapter-copilot/hook`.
 */
import type { HookAdapter, Proof } from "@tof/adapter-kit";
import { copilotHome } from "./home.ts";
import { install } from "./install.ts";
import { probe, probeClaim } from "./probe.ts";
import { transcripts } from "./transcripts.ts";

const test = "packages/adapter-copilot/test/copilot.runtime.test.ts";
const proof = (payload: string): Proof => ({
  payloads: [payload],
  test,
  title: "shortens a search, a listing and an MCP answer, and leaves a read whole",
});

export const adapter: HookAdapter = {
  name: "copilot",
  title: "GitHub Copilot CLI",
  capability: "native-replace",
  failedCommands: "native-replace",
  recoveryRoute: "`tof-recover` in the shell, under an approval for that program alone",
  evidence: {
    versions: ["1.0.102"],
    fixtures: "fixtures/native/copilot",
    test,
  },
  claims: { search: proof("search"), list: proof("list"), mcp: proof("mcp") },
  limits: [
    "Copilot keeps approvals by repository. Install approves `tof-recover` in the one where it runs; elsewhere Copilot asks once, or takes `--allow-tool 'shell(tof-recover:*)'`.",
    "Command output over 20,480 bytes keeps Copilot's 1 KB preview while another hook, a plugin or an extension is installed, because the whole is in a file that no hook has redacted. tof cannot see a plugin given with `--plugin-dir`.",
    "Copilot's `view` numbers no lines, so there is nothing to shorten in a file read.",
    "Copilot groups a long search or listing itself, so tof gains most on shorter ones.",
    "A hook is not told whether the agent has a shell to recover with. So results of other tools get only edits that lose no text, and no footer.",
    "Web pages go through the filter too. That is untested, because Copilot has no web tools while it is offline.",
    "Output of background commands is not filtered.",
    "Copilot also runs a project's Claude Code hooks. tof's gives those payloads no answer, so nothing is filtered twice.",
  ],
  signs: { programs: ["copilot"], folders: ({ home, env }) => [copilotHome(home, env)] },
  readsParentFolders: true,
  launcher: { resultKeys: ["toolResult"] },
  notOnWindows: "there its shell is PowerShell, whose results tof has no captured payloads of",
  probe,
  probeClaim,
  transcripts,
  install,
};

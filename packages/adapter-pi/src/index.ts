/**
 * pi: an extension replaces tool results and registers a recovery tool.
 * This entry point is the declaration and the installer; the extension is `@tof/adapter-pi/hook`.
 */
import { join } from "node:path";
import type { HookAdapter, Proof } from "@tof/adapter-kit";
import { agentDirOf, OWN_FILE } from "./agent-dir.ts";
import { trustProblems } from "./checks.ts";
import { probe, probeClaim } from "./probe.ts";
import { transcripts } from "./transcripts.ts";

const test = "packages/adapter-pi/test/pi.runtime.test.ts";
const OTHER_KINDS = "shortens a search, a listing and, where pi has MCP, an MCP answer";

const inBothVersions = (payload: string, title: string): Proof => ({
  payloads: [`v0-${payload}`, `v1-${payload}`],
  test,
  title,
});

export const adapter: HookAdapter = {
  name: "pi",
  title: "pi",
  capability: "native-replace",
  failedCommands: "native-replace",
  recoveryRoute: "`tof-recover`, as a tool and on the shell's PATH",
  evidence: {
    versions: ["0.73.1", "1.10.0"],
    fixtures: "fixtures/native/pi",
    test,
  },
  claims: {
    search: inBothVersions("search", OTHER_KINDS),
    list: inBothVersions("list", OTHER_KINDS),
    mcp: { payloads: ["v1-mcp", "v1-script"], test, title: OTHER_KINDS },
  },
  retirement: {
    payloads: ["v1-turn-end"],
    test: "packages/adapter-pi/test/retire.runtime.test.ts",
    title: "retires old results in place of a summary, and keeps everything else",
  },
  limits: [
    "Command output over 2,000 lines or 50 KB is cut to its tail by pi while another extension or a package is installed, because the whole is in a file that no extension has redacted.",
    "pi has no web tool, and the tools of other extensions pass. Its reads have no line numbers, so there is nothing to shorten in them.",
    "By default pi calls MCP tools from scripts. tof filters what a script returns if it called MCP tools only, and never what the script is given.",
    "The `powershell` tool is filtered like `bash`. That is untested in pi itself, which has it only on Windows.",
    "Version 0.73 stores no edit of an earlier result, so it cannot retire any.",
  ],
  signs: { programs: ["pi"], folders: ({ home, env }) => [agentDirOf(home, env)] },
  // It cuts the middle out of an answer over 20 KB.
  answerLimit: { client: "pi", bytes: 20_000 },
  probe,
  probeClaim,
  transcripts,
  install(context) {
    const { scope, home, env, cwd, pluginLoader } = context;
    const folder = scope === "user" ? agentDirOf(home, env) : join(cwd, ".pi");
    return {
      settings: [
        {
          path: join(folder, "extensions", OWN_FILE),
          dialect: "own",
          text: pluginLoader("() => {}"),
          purpose: "extension: filters tool results, and adds the tof-recover tool",
        },
      ],
      problems: trustProblems(context),
      notes: ["Restart pi if it is running."],
    };
  },
};

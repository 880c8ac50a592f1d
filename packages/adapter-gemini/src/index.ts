/**
 * Gemini CLI: an `AfterTool` hook measures results, and `--mcp` adds the server for filtered ones.
 * This entry point is the declaration and the installer; the hook is `@tof/adapter-gemini/hook`.
 */
import { join } from "node:path";
import { type HookAdapter, type InstallContext, serverEntry } from "@tof/adapter-kit";
import { hookProblems, serverProblems } from "./checks.ts";
import { userDirOf } from "./home.ts";
import { probe } from "./probe.ts";

const TIMEOUT_MS = 10_000;

const settingsOf = (context: InstallContext): string =>
  join(context.scope === "user" ? userDirOf(context) : join(context.cwd, ".gemini"), "settings.json");

export const adapter: HookAdapter = {
  name: "gemini",
  title: "Gemini CLI",
  capability: "observe-only",
  failedCommands: "observe-only",
  evidence: {
    versions: ["0.72.0"],
    fixtures: "fixtures/native/gemini",
    test: "packages/adapter-gemini/test/gemini.runtime.test.ts",
  },
  limits: [
    "A hook's denial reads as an error, and a tail call loses the output if it fails: neither is a replacement. `--mcp` registers the MCP server.",
    "Under `gemini --acp` the hook does not fire.",
  ],
  signs: { programs: ["gemini"], folders: (place) => [userDirOf(place)] },
  launcher: { resultKeys: ["tool_response"] },
  probe,
  install(context) {
    const { hookCommand: command } = context;
    const path = settingsOf(context);
    const entry = {
      path: ["hooks", "AfterTool"],
      append: { matcher: "run_shell_command", hooks: [{ type: "command", name: "tof", command, timeout: TIMEOUT_MS }] },
      marker: context.hookMarker,
      purpose: "AfterTool hook: measures what filtering would save",
    };
    return {
      settings: [{ path, dialect: "jsonc", entries: [entry] }],
      problems: hookProblems(context, path),
      notes: context.extras.includes("mcp")
        ? []
        : ["Gemini's hooks cannot replace a result. For filtered output, add --mcp."],
    };
  },
  installServer: (context) => ({
    settings: [{ path: settingsOf(context), dialect: "jsonc", entries: [serverEntry(context.server)] }],
    problems: serverProblems(context),
    notes: ["Ask the agent to prefer tof's tools, in GEMINI.md for one: its own shell is not filtered."],
  }),
};

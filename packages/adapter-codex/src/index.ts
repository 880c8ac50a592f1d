/**
 * Codex CLI: a `PostToolUse` hook measures results, and `--mcp` adds the server for filtered ones.
 * This entry point is the declaration and the installer; the hook is `@tof/adapter-codex/hook`.
 */
import type { HookAdapter } from "@tof/adapter-kit";
import { codexHome } from "./home.ts";
import { install, installServer } from "./install.ts";
import { probe } from "./probe.ts";
import { transcripts } from "./transcripts.ts";

export const adapter: HookAdapter = {
  name: "codex",
  title: "Codex CLI",
  capability: "observe-only",
  failedCommands: "observe-only",
  evidence: {
    versions: ["0.177.3"],
    fixtures: "fixtures/native/codex",
    test: "packages/adapter-codex/test/codex.runtime.test.ts",
  },
  limits: [
    "A hook cannot replace a result without erasing its exit code or faking a failure. `--mcp` registers the MCP server.",
    "Codex skips the hook in silence until you trust it with `/hooks`.",
    "The hook gets no exit code, and long output already cut.",
  ],
  signs: { programs: ["codex"], folders: ({ home, env }) => [codexHome(home, env)] },
  readsParentFolders: true,
  launcher: { resultKeys: ["tool_response"], isTrustedByText: true },
  // It cuts the middle out of about 48,000 characters, or 40,000 once a script has printed the answer as JSON.
  answerLimit: { client: "codex-mcp-client", bytes: 30_000 },
  probe,
  transcripts,
  install,
  installServer,
};

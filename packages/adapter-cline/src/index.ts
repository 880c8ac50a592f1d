/**
 * Cline's CLI: a plugin's `afterTool` hook replaces tool results.
 * This entry point is the declaration and the installer; the plugin is `@tof/adapter-cline/hook`.
 */
import { join } from "node:path";
import type { HookAdapter } from "@tof/adapter-kit";
import { clineHome, OWN_FILE } from "./home.ts";
import { probe, probeClaim } from "./probe.ts";

const IDLE_PLUGIN = '{ name: "tof", manifest: { capabilities: ["hooks"] }, hooks: { afterTool() {} } }';

const test = "packages/adapter-cline/test/cline.runtime.test.ts";
const title = "shortens a web page and an MCP answer";

export const adapter: HookAdapter = {
  name: "cline",
  title: "Cline",
  capability: "native-replace",
  failedCommands: "native-replace",
  recoveryRoute: "`tof-recover` in the shell, which Cline approves unless you have turned auto-approval off",
  evidence: { versions: ["3.0.76"], fixtures: "fixtures/native/cline", test },
  claims: { web: { payloads: ["web"], test, title }, mcp: { payloads: ["mcp"], test, title } },
  limits: [
    "Only the command-line program is tested, not the editor extensions.",
    "Cline shows the model 8,000 characters of a result. A longer page or MCP answer is replaced only if the filtered whole fits. A longer original is recovered in parts.",
    "File reads and searches come in layouts of Cline's own, and pass.",
    "`tof discover` does not read Cline's sessions.",
  ],
  signs: { programs: ["cline"], folders: ({ home, env }) => [clineHome(home, env)] },
  // It shows 8,000 characters of the answer as JSON, in which a line end or a quote takes two.
  answerLimit: { client: "@cline/core", bytes: 6000 },
  probe,
  probeClaim,
  install({ scope, home, env, cwd, pluginLoader }) {
    const folder = scope === "user" ? clineHome(home, env) : join(cwd, ".cline");
    return {
      settings: [
        {
          path: join(folder, "plugins", OWN_FILE),
          dialect: "own",
          text: pluginLoader(IDLE_PLUGIN),
          purpose: "plugin: filters tool results",
        },
      ],
      notes: ["Restart Cline if it is running."],
    };
  },
};

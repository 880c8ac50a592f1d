import { join } from "node:path";
import {
  mcpServerCommand,
  PayloadLog,
  PLATFORM,
  pinned,
  runAgent,
  type Sandbox,
  type Script,
  type Session,
  type Step,
  startChatModel,
  stockWarehouse,
  WAREHOUSE,
} from "@tof/testkit";

export const bash = (command: string, more: object = {}): Step => ({
  tool: "bash",
  input: { command, description: "Run", ...more },
});

/** Gives the sandbox files and an MCP server, and returns a call of each kind on them. They need `KIND_RULES`. */
export function setUpKinds(box: Sandbox): Record<"read" | "search" | "list" | "mcp" | "edit", Step> {
  stockWarehouse(box);
  const [command, ...args] = mcpServerCommand(box);
  box.write(".copilot/mcp-config.json", { mcpServers: { shop: { type: "local", command, args, tools: ["*"] } } });
  const path = join(box.project, WAREHOUSE.file);
  return {
    read: { tool: "view", input: { path } },
    // Copilot groups longer ones itself. These find the hits in three depots, and twenty depots.
    search: { tool: "grep", input: { pattern: `${WAREHOUSE.searchTerm} [1-3]-`, output_mode: "content", "-n": true } },
    list: { tool: "glob", input: { pattern: "**/depot-[12]?.txt" } },
    mcp: { tool: "shop-log", input: {} },
    edit: { tool: "edit", input: { path, old_str: WAREHOUSE.edit.old, new_str: WAREHOUSE.edit.new } },
  };
}

export const KIND_RULES = ["shell", "write", "shop"];

/** One headless session of the real Copilot CLI, which may run only what is `allowed` and what its files approve. */
export async function runCopilot(
  box: Sandbox,
  script: Script,
  allowed: string[],
  env: NodeJS.ProcessEnv = {},
  options: string[] = [],
): Promise<Session> {
  const model = await startChatModel(script);
  return runAgent(box, model, {
    program: pinned("copilot", "@github", `copilot-${PLATFORM}`, "copilot"),
    args: ["-p", "go", ...options, ...allowed.flatMap((rule) => ["--allow-tool", rule])],
    env: {
      COPILOT_OFFLINE: "true",
      COPILOT_AUTO_UPDATE: "false",
      COPILOT_MODEL: "mock-model",
      COPILOT_PROVIDER_BASE_URL: `${model.url}/v1`,
      COPILOT_PROVIDER_API_KEY: "dummy-key",
      // It unpacks itself there, which is no part of the home that the tests read.
      XDG_CACHE_HOME: pinned("copilot", ".cache"),
      ...env,
    },
  });
}

/** Adds a hook that saves each payload. */
export function recordPayloads(box: Sandbox): PayloadLog {
  const log = new PayloadLog(box);
  const hook = [{ type: "command", bash: log.command }];
  box.write(".copilot/hooks/record.json", { version: 1, hooks: { postToolUse: hook, sessionEnd: hook } });
  return log;
}

import { join } from "node:path";
import { type Installation, type InstallContext, SERVER_NAME, SERVER_PURPOSE, tableIn } from "@tof/adapter-kit";
import { hookProblems, serverProblems } from "./checks.ts";
import { codexHome } from "./home.ts";
import { SERVER_VARIABLES } from "./server-variables.ts";

const TIMEOUT_SECONDS = 10;

const folderOf = ({ scope, home, env, cwd }: InstallContext): string =>
  scope === "user" ? codexHome(home, env) : join(cwd, ".codex");

export function install(context: InstallContext): Installation {
  const { hookCommand: command } = context;
  const path = join(folderOf(context), "hooks.json");
  const entry = {
    path: ["hooks", "PostToolUse"],
    append: { matcher: "Bash", hooks: [{ type: "command", command, timeout: TIMEOUT_SECONDS }] },
    marker: context.hookMarker,
    purpose: "PostToolUse hook: measures what filtering would save",
  };
  return {
    settings: [{ path, dialect: "json", entries: [entry] }],
    problems: hookProblems(context, path),
    notes: context.extras.includes("mcp")
      ? []
      : ["Codex's hooks cannot replace a result. For filtered output, add --mcp."],
  };
}

export function installServer(context: InstallContext): Installation {
  const { command, args, marker } = context.server;
  const path = join(folderOf(context), "config.toml");
  const { env_vars: present } = tableIn(path, ["mcp_servers", SERVER_NAME]);
  const passed = Array.isArray(present) ? present : [];
  return {
    settings: [
      {
        path,
        dialect: "toml",
        table: ["mcp_servers", SERVER_NAME],
        values: { command, args, env_vars: [...new Set([...passed, ...SERVER_VARIABLES])] },
        marker,
        purpose: SERVER_PURPOSE,
      },
    ],
    problems: serverProblems(context),
    notes: ["Ask the agent to prefer tof's tools, in AGENTS.md for one: its own shell is not filtered."],
  };
}

import { join } from "node:path";
import {
  type Installation,
  type InstallContext,
  readIfValid,
  SERVER_NAME,
  SERVER_PURPOSE,
  tableIn,
} from "@tof/adapter-kit";
import * as z from "zod/mini";
import { codexHome } from "./home.ts";

const TIMEOUT_SECONDS = 10;

const folderOf = ({ scope, home, env, cwd }: InstallContext): string =>
  scope === "user" ? codexHome(home, env) : join(cwd, ".codex");

const hooksFile = z.object({
  hooks: z.object({
    PostToolUse: z.array(z.object({ hooks: z.array(z.object({ command: z.optional(z.string()) })) })),
  }),
});

/** Codex records trust under a hook's place in its file, as `GROUP:HANDLER`. */
function positionIn(path: string, command: string): string | undefined {
  const groups = hooksFile.safeParse(readIfValid(path)).data?.hooks.PostToolUse ?? [];
  return groups.flatMap(({ hooks }, group) =>
    hooks.flatMap((hook, at) => (hook.command?.includes(command) ? `${group}:${at}` : [])),
  )[0];
}

export function install(context: InstallContext): Installation {
  const { hookCommand: command, home, env } = context;
  const path = join(folderOf(context), "hooks.json");
  const trusted = Object.keys(tableIn(join(codexHome(home, env), "config.toml"), ["hooks", "state"]));
  const entry = {
    path: ["hooks", "PostToolUse"],
    append: { matcher: "Bash", hooks: [{ type: "command", command, timeout: TIMEOUT_SECONDS }] },
    marker: context.hookMarker,
    purpose: "PostToolUse hook: measures what filtering would save",
  };
  const untrusted = {
    cause: "Codex skips a hook in silence until you trust it",
    remedy: "Start Codex, type /hooks, and trust tof's hook.",
  };
  return {
    settings: [{ path, dialect: "json", entries: [entry] }],
    obstacles: trusted.includes(`${path}:post_tool_use:${positionIn(path, command)}`) ? [] : [untrusted],
    notes: context.extras.includes("mcp")
      ? []
      : ["Codex's hooks cannot replace a result. For filtered output, add --mcp."],
  };
}

export function installServer(context: InstallContext): Installation {
  const { command, args, marker } = context.server;
  const path = join(folderOf(context), "config.toml");
  return {
    settings: [
      {
        path,
        dialect: "toml",
        table: ["mcp_servers", SERVER_NAME],
        values: { command, args },
        marker,
        purpose: SERVER_PURPOSE,
      },
    ],
    notes: ["Ask the agent to prefer tof's tools, in AGENTS.md for one: its own shell is not filtered."],
  };
}

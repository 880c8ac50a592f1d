import type { JsonDialect } from "@tof/pipeline";
import type { InstallContext, ManualAdapter, Server } from "./adapter.ts";
import { offIf } from "./checks.ts";
import type { Json, JsonPlan } from "./settings-plan.ts";

export const SERVER_NAME = "tof";
export const SERVER_PURPOSE = `MCP server "${SERVER_NAME}": tools that answer with filtered output`;
export const SERVER_APPROVAL =
  "Commands that run through the server are approved as MCP calls, outside the client's own shell rules and sandbox.";

/** The server's entry under `mcpServers`, the shape that most clients share. */
export function serverEntry(
  { command, args, marker }: Server,
  fields: Record<string, Json> = {},
): JsonPlan["entries"][number] {
  return { path: ["mcpServers", SERVER_NAME], set: { ...fields, command, args }, marker, purpose: SERVER_PURPOSE };
}

interface McpClient extends Omit<ManualAdapter, "capability" | "installServer"> {
  dialect: JsonDialect;
  /** The file for the scope; `undefined` if the client has none for it. */
  file(context: InstallContext): string | undefined;
  /** What the client's entries hold besides `command` and `args`. */
  fields?: Record<string, Json>;
}

/** An adapter for a client that has no usable hook, and gets the MCP server instead. */
export function mcpClient({ dialect, file, fields, ...named }: McpClient): ManualAdapter {
  const filesOf = (context: InstallContext): string[] =>
    (["user", "project"] as const).flatMap((scope) => file({ ...context, scope }) ?? []);
  return {
    ...named,
    capability: "manual",
    installServer(context) {
      const path = file(context);
      if (!path) throw new Error(`${named.title} has no settings for one project; install without --scope project`);
      return {
        settings: [{ path, dialect, entries: [serverEntry(context.server, fields)] }],
        problems: offIf(filesOf(context), ["mcpServers", SERVER_NAME, "disabled"], true),
        notes: [`Restart ${named.title}, and ask the agent to prefer tof's tools: its own shell is not filtered.`],
      };
    },
  };
}

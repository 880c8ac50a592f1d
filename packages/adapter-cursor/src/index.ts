/** Cursor: its hooks can replace only MCP answers, and none has been tried, so it gets the MCP server. */
import { join } from "node:path";
import { mcpClient } from "@tof/adapter-kit";

export const adapter = mcpClient({
  name: "cursor",
  title: "Cursor",
  limits: [
    "By Cursor's documentation, `postToolUse` can replace an MCP answer, through `updated_mcp_tool_output`, and no hook replaces shell output. tof has no captured payloads of Cursor's, so it installs no hook.",
    "The server's entry follows Cursor's documentation, and has not been tried in Cursor.",
    "Cursor also runs Claude Code's hooks. tof gives its payloads no answer.",
  ],
  signs: { programs: ["cursor", "cursor-agent"], folders: ({ home }) => [join(home, ".cursor")] },
  dialect: "jsonc",
  file: ({ scope, home, cwd }) => join(scope === "user" ? home : cwd, ".cursor", "mcp.json"),
  fields: { type: "stdio" },
});

/** Kiro: no hook replaces shell output, so it gets the MCP server. */
import { join } from "node:path";
import { mcpClient } from "@tof/adapter-kit";

export const adapter = mcpClient({
  name: "kiro",
  title: "Kiro",
  limits: ["The server's entry follows Kiro's documentation, and has not been tried in Kiro."],
  signs: { programs: ["kiro", "kiro-cli"], folders: ({ home }) => [join(home, ".kiro")] },
  dialect: "jsonc",
  file: ({ scope, home, cwd }) => join(scope === "user" ? home : cwd, ".kiro", "settings", "mcp.json"),
});

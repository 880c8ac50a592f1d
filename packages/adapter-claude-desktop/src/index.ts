/** Claude Desktop: it has no hooks, so it gets the MCP server. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { mcpClient, type Place } from "@tof/adapter-kit";

function folderOf({ home, env, platform }: Place): string {
  if (platform === "darwin") return join(home, "Library", "Application Support", "Claude");
  if (platform !== "win32") return join(env.XDG_CONFIG_HOME || join(home, ".config"), "Claude");
  // The MSIX package has a folder of its own, and does not read the documented one.
  const packaged = join(env.LOCALAPPDATA ?? home, "Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming/Claude");
  return existsSync(packaged) ? packaged : join(env.APPDATA ?? join(home, "AppData", "Roaming"), "Claude");
}

export const adapter = mcpClient({
  name: "claude-desktop",
  title: "Claude Desktop",
  limits: [
    "The server's entry follows the documentation, and has not been tried in the app.",
    "The app starts the server outside any project, so the agent has to give `cwd` or whole paths.",
  ],
  signs: { programs: ["claude-desktop"], folders: (place) => [folderOf(place)] },
  dialect: "json",
  file: (context) => (context.scope === "user" ? join(folderOf(context), "claude_desktop_config.json") : undefined),
});

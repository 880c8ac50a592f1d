/** What in Codex's settings keeps the hook or the server from running in a folder. */
import { join } from "node:path";
import {
  type InstallContext,
  mainRepositoryOf,
  matcherProblems,
  offIf,
  ownHandlerIn,
  type Problem,
  SERVER_NAME,
  systemFolder,
  tableIn,
  valueAt,
} from "@tof/adapter-kit";
import { codexHome } from "./home.ts";

const SYSTEM_FOLDERS = { linux: "/etc/codex", win32: "C:\\ProgramData\\OpenAI\\Codex" };

const readToml = (path: string): unknown => tableIn(path, []);
const userConfigOf = ({ home, env }: InstallContext): string => join(codexHome(home, env), "config.toml");

function isTrusted(context: InstallContext): boolean {
  const projects = tableIn(userConfigOf(context), ["projects"]);
  const { cwd } = context;
  const levels = [cwd, mainRepositoryOf(cwd) ?? cwd].map((folder) => valueAt(projects, [folder, "trust_level"]));
  return levels.find(Boolean) === "trusted";
}

/** From the lowest precedence to the highest. */
function configsOf(context: InstallContext): string[] {
  const system = systemFolder(context, "codex", SYSTEM_FOLDERS);
  return [
    join(system, "config.toml"),
    userConfigOf(context),
    ...(isTrusted(context) ? [join(context.cwd, ".codex", "config.toml")] : []),
    join(system, "managed_config.toml"),
    join(system, "requirements.toml"),
  ];
}

function trustProblems(context: InstallContext): Problem[] {
  if (context.scope === "user" || isTrusted(context)) return [];
  const cause = "this folder is not trusted, so Codex ignores its settings";
  return [{ cause, remedy: "Start Codex here once, and trust the folder." }];
}

export function hookProblems(context: InstallContext, hooksFile: string): Problem[] {
  const own = ownHandlerIn(hooksFile, "PostToolUse", context.hookMarker);
  // Codex records what the user chose under the hook's place in its file.
  const state = tableIn(userConfigOf(context), ["hooks", "state", `${hooksFile}:post_tool_use:${own?.position}`]);
  const untrusted = {
    cause: "Codex skips a hook in silence until you trust it",
    remedy: "Start Codex, type /hooks, and trust tof's hook.",
  };
  const disabled = {
    cause: `${userConfigOf(context)} has enabled = false for tof's hook`,
    remedy: "Start Codex, type /hooks, and switch tof's hook on.",
  };
  return [
    ...trustProblems(context),
    ...offIf(configsOf(context), ["features", "hooks"], false, readToml),
    ...offIf(configsOf(context), ["allow_managed_hooks_only"], true, readToml),
    ...matcherProblems(hooksFile, own, "Bash"),
    ...(state.trusted_hash ? [] : [untrusted]),
    ...(state.enabled === false ? [disabled] : []),
  ];
}

export const serverProblems = (context: InstallContext): Problem[] =>
  offIf(configsOf(context), ["mcp_servers", SERVER_NAME, "enabled"], false, readToml);

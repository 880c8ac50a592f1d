/** What in Gemini's settings keeps the hook or the server from running in a folder. */
import { dirname, join } from "node:path";
import {
  foldersUpFrom,
  type InstallContext,
  matcherProblems,
  offIf,
  ownHandlerIn,
  type Place,
  type Problem,
  readIfValid,
  SERVER_NAME,
  settingIn,
  stringsAt,
  systemFolder,
  valueAt,
} from "@tof/adapter-kit";
import { userDirOf } from "./home.ts";

const SYSTEM_FOLDERS = {
  linux: "/etc/gemini-cli",
  darwin: "/Library/Application Support/GeminiCli",
  win32: "C:\\ProgramData\\gemini-cli",
};

const systemFileOf = (place: Place): string =>
  place.env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || join(systemFolder(place, "gemini", SYSTEM_FOLDERS), "settings.json");

/** The nearest rule decides. */
function isTrusted(place: Place): boolean {
  const { env, cwd } = place;
  const own = [join(userDirOf(place), "settings.json"), systemFileOf(place)];
  if (env.GEMINI_CLI_TRUST_WORKSPACE === "true") return true;
  if (settingIn(own, ["security", "folderTrust", "enabled"])?.value === false) return true;
  const file = env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || join(userDirOf(place), "trustedFolders.json");
  const rules = Object.entries(readIfValid(file) as object).map(([path, rule]) => ({
    folder: rule === "TRUST_PARENT" ? dirname(path) : path,
    trusts: rule !== "DO_NOT_TRUST",
  }));
  const nearest = foldersUpFrom(cwd).flatMap((above) => rules.filter(({ folder }) => folder === above))[0];
  return nearest?.trusts ?? false;
}

/** From the lowest precedence to the highest. */
const settingsFilesOf = (place: Place): string[] => [
  join(userDirOf(place), "settings.json"),
  ...(isTrusted(place) ? [join(place.cwd, ".gemini", "settings.json")] : []),
  systemFileOf(place),
];

/** The files whose list there names tof. Gemini joins the lists of all its files. */
function listedProblems(place: Place, keys: string[], names: unknown[]): Problem[] {
  return settingsFilesOf(place)
    .filter((path) => stringsAt(readIfValid(path), keys).some((name) => names.includes(name)))
    .map((path) => ({ cause: `${path} lists tof in ${keys.join(".")}`, remedy: "Take it out of that list." }));
}

export function hookProblems(context: InstallContext, ownFile: string): Problem[] {
  const own = ownHandlerIn(ownFile, "AfterTool", context.hookMarker);
  const untrusted = {
    cause: "this folder is not trusted, so Gemini ignores its settings",
    remedy: "Start Gemini here once, and trust the folder.",
  };
  return [
    ...(context.scope === "user" || isTrusted(context) ? [] : [untrusted]),
    ...offIf(settingsFilesOf(context), ["hooksConfig", "enabled"], false),
    ...listedProblems(context, ["hooksConfig", "disabled"], [own?.fields.name, own?.command]),
    ...matcherProblems(ownFile, own, "run_shell_command"),
  ];
}

export function serverProblems(context: InstallContext): Problem[] {
  const leavesOut = (path: string): boolean => {
    const allowed = valueAt(readIfValid(path), ["mcp", "allowed"]);
    return Array.isArray(allowed) && allowed.length > 0 && !allowed.includes(SERVER_NAME);
  };
  return [
    ...offIf([join(userDirOf(context), "mcp-server-enablement.json")], [SERVER_NAME, "enabled"], false),
    ...listedProblems(context, ["mcp", "excluded"], [SERVER_NAME]),
    ...settingsFilesOf(context)
      .filter(leavesOut)
      .map((path) => ({ cause: `${path} does not list tof in mcp.allowed`, remedy: "Add it to that list." })),
  ];
}

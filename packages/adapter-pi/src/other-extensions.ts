/** pi does not say which extensions it has loaded, so this looks wherever it loads them from. */
import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { readSettings, valueAt } from "@tof/adapter-kit";
import { agentDirOf, OWN_FILE } from "./agent-dir.ts";

const EXTENSION_FLAG = /^(?:-e|--extension(?:=.*)?)$/;

function holdsOthers(folder: string): boolean {
  const extensions = join(folder, "extensions");
  const files = existsSync(extensions) ? readdirSync(extensions) : [];
  const settings = readSettings(join(folder, "settings.json"), "jsonc");
  const listed = ["extensions", "packages"].flatMap((key) => valueAt(settings, [key]) ?? []);
  return listed.length > 0 || files.some((file) => file !== OWN_FILE && !file.startsWith("."));
}

/** Whether tof is the only extension. It throws where a file cannot be read. */
export function isOnlyExtension(
  cwd: string,
  { title, argv, env }: Pick<NodeJS.Process, "title" | "argv" | "env">,
): boolean {
  // A program that embeds pi can hand it extensions that are in no file.
  if (title !== "pi" && title !== "pi-rpc") return false;
  if (argv.some((argument) => EXTENSION_FLAG.test(argument))) return false;
  return ![agentDirOf(homedir(), env), join(cwd, ".pi")].some(holdsOthers);
}

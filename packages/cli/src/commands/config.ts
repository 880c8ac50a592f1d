import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Scope } from "@tof/adapter-kit";
import { bestEffort, findProjectFile, messageOf, type Paths, resolvePaths } from "@tof/pipeline";
import type { Command } from "commander";
import { ADAPTER_NAMES } from "../adapters.ts";
import { aboutLines, ignoredLines, listLines, nearPath, settingJson, shownValue } from "../config/describe.ts";
import { type Assignment, removeValue, setValues } from "../config/edit.ts";
import { ANY_NAME, allKeys, findKey, type Key, nearest, parseValue, suggestion, withName } from "../config/keys.ts";
import { MANUAL_RUNTIMES, type Setting, Settings } from "../config/settings.ts";
import { choice, jsonOption } from "../options.ts";
import { wrap } from "../terminal/layout.ts";
import { colours, plainLine, print, printJson } from "../terminal/print.ts";

interface Options {
  json?: boolean;
  scope: Scope;
}

const EXAMPLES = `
Examples:
  tof config set level aggressive
  tof config set profiles.git-diff false
  tof config set 'commands.terraform plan' passthrough --scope project
  tof config list profiles`;

export function addConfig(program: Command): void {
  const config = program.command("config").description("list, get and set settings").addHelpText("after", EXAMPLES);
  const scope = choice("--scope <scope>", "your own file, or this project's", ["user", "project"]).default("user");
  config
    .command("list [group]", { isDefault: true })
    .description("show each value in force here, and its file")
    .addOption(jsonOption())
    .action(list);
  config.command("get <key>").description("print one value").addOption(jsonOption()).action(get);
  config.command("set <key> <value>").description("set a value, keeping comments").addOption(scope).action(set);
  config.command("unset <key>").description("take a key out of the file").addOption(scope).action(unset);
}

const say = (text: string): string[] => wrap(plainLine(text));

function refuse(command: Command, cause: string): never {
  return command.error(say(`error: ${cause}`).join("\n"));
}

function keyNamed(name: string, command: Command): Key {
  const runtimes = [...ADAPTER_NAMES, ...MANUAL_RUNTIMES];
  const key = findKey(name);
  if (key && (key.path[0] !== "runtimes" || runtimes.includes(key.path[1] ?? ""))) return key;
  const keys = allKeys().flatMap((key) => (key.path[0] === "runtimes" ? runtimes.map((to) => withName(key, to)) : key));
  const chosen = name.slice(name.indexOf(".") + 1);
  const names = keys.map((key) => (key.path.includes(ANY_NAME) && chosen !== name ? withName(key, chosen) : key).name);
  const advice = suggestion(nearest(name, names)) || " tof config list shows them all.";
  return refuse(command, `${JSON.stringify(name)} is not a setting.${advice}`);
}

function list(group: string | undefined, { json }: Options, command: Command): void {
  const paths = resolvePaths(process.env);
  const groups = [...new Set(allKeys().map(({ path }) => path[0] as string))];
  if (group !== undefined && !groups.includes(group)) {
    const meant = nearest(group, ["list", "get", "set", "unset", ...groups]);
    refuse(command, `${JSON.stringify(group)} is neither a command nor a group of settings.${suggestion(meant)}`);
  }
  const settings = new Settings(paths, process.cwd()).all().filter(({ key }) => (group ?? key.path[0]) === key.path[0]);
  if (json) printJson(settings.map(settingJson));
  else if (settings.length === 0) print(`Nothing is set in ${group}.`);
  else print(...listLines(settings, paths, group === undefined));
}

/** Standard output holds the value alone, for scripts. */
function get(name: string, { json }: Options, command: Command): void {
  const paths = resolvePaths(process.env);
  const setting = new Settings(paths, process.cwd()).get(keyNamed(name, command));
  if (json) printJson(settingJson(setting));
  else {
    print(String(setting.value ?? ""));
    process.stderr.write(`${aboutLines(setting, paths).join("\n")}\n`);
  }
}

const fileOf = (scope: Scope, paths: Paths): string =>
  scope === "user" ? paths.configFile : (findProjectFile(process.cwd()) ?? resolve(".tof.json"));

function set(name: string, text: string, { scope }: Options, command: Command): void {
  const paths = resolvePaths(process.env);
  const key = keyNamed(name, command);
  const parsed = parseValue(key, text);
  if ("refusal" in parsed) refuse(command, parsed.refusal);
  const file = fileOf(scope, paths);
  const inherited = existsSync(file) ? undefined : inheritedBy(scope, paths);
  setValues(file, [...(inherited?.assignments ?? []), { path: key.path, set: parsed.value }]);
  print(
    ...say(`Set ${key.name} to ${parsed.value} in ${nearPath(file, paths)}.`),
    ...(inherited ? say(`It takes the place of ${nearPath(inherited.file, paths)}, whose values were copied.`) : []),
    ...caveats(key, paths, ({ value }) => value !== parsed.value),
  );
}

/** Another program's file is read only while tof has none of its own, so a new one starts with its values. */
function inheritedBy(scope: Scope, paths: Paths): { file: string; assignments: Assignment[] } | undefined {
  const settings = bestEffort(() => new Settings(paths, scope === "project" ? process.cwd() : undefined));
  const file = settings?.files[scope];
  if (!settings || !file) return undefined;
  const own = settings.all().filter((setting) => setting.file === file);
  return {
    file,
    assignments: own.flatMap(({ key, value }) => (value === undefined ? [] : { path: key.path, set: value })),
  };
}

function unset(name: string, { scope }: Options, command: Command): void {
  const paths = resolvePaths(process.env);
  const file = fileOf(scope, paths);
  // A key that is no setting makes the file invalid, so it must be possible to take one out.
  const known = findKey(name);
  if (removeValue(file, known?.path ?? name.split(".")))
    print(...say(`Took ${name} out of ${nearPath(file, paths)}.`), ...caveats(known, paths, () => true));
  else print(...say(`${keyNamed(name, command).name} is not set in ${nearPath(file, paths)}.`));
}

/** What the user would not expect after an edit. */
function caveats(key: Key | undefined, paths: Paths, isNews: (now: Setting) => boolean): string[] {
  let settings: Settings;
  try {
    settings = new Settings(paths, process.cwd());
  } catch (error) {
    return say(`Output still passes through, because of ${messageOf(error)}`).map((line) => colours.yellow(line));
  }
  if (!key) return [];
  const now = settings.get(key);
  const ownModes = settings.all().filter(({ key, value }) => key.path[0] === "runtimes" && value !== now.value);
  const source = now.file ? `from ${nearPath(now.file, paths)}` : "the default";
  return [
    ...ignoredLines(now, paths),
    ...(isNews(now) ? say(`In force here: ${shownValue(now)}, ${source}.`) : []),
    ...(key.name === "mode" ? ownModes : []).flatMap((own) => say(`${own.key.name} is still ${own.value}.`)),
  ];
}

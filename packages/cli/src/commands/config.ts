import { existsSync } from "node:fs";
import type { ConfigScope } from "@tof/adapter-kit";
import { bestEffort, messageOf, type Paths, resolvePaths } from "@tof/pipeline";
import type { Command } from "commander";
import { ADAPTER_NAMES } from "../adapters.ts";
import { runtimeModesToSet, settingsToCarryOver } from "../config/assignments.ts";
import {
  aboutLines,
  ignoredLines,
  listLines,
  nearPath,
  ruleLines,
  settingJson,
  shownValue,
  sourceOf,
} from "../config/describe.ts";
import { configFileOf, removeValue, setValues } from "../config/edit.ts";
import { ANY_NAME, allKeys, findKey, type Key, nearest, parseValue, suggestion, withName } from "../config/keys.ts";
import { type Setting, Settings } from "../config/settings.ts";
import { MANUAL_RUNTIMES } from "../config/warnings.ts";
import { workingFolder } from "../input/working-folder.ts";
import { installHost, teamRuntimes } from "../installed.ts";
import { choice, jsonOption } from "../options.ts";
import { wrap } from "../terminal/layout.ts";
import { colours, plainLine, print, printError, printJson } from "../terminal/print.ts";

interface Options {
  json?: boolean;
  scope: ConfigScope;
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

async function settingsHere(paths: Paths): Promise<Settings> {
  const folder = workingFolder();
  return new Settings(paths, folder, folder ? await teamRuntimes(installHost()) : []);
}

function refuse(command: Command, cause: string): never {
  return command.error(say(`error: ${cause}`).join("\n"));
}

function keyNamed(name: string, command: Command): Key {
  if (name === "rules")
    refuse(command, "rules are a list: see them with tof config list rules, and edit them in the file.");
  const runtimes = [...ADAPTER_NAMES, ...MANUAL_RUNTIMES];
  const key = findKey(name);
  if (key && (key.path[0] !== "runtimes" || runtimes.includes(key.path[1] ?? ""))) return key;
  const keys = allKeys().flatMap((key) => (key.path[0] === "runtimes" ? runtimes.map((to) => withName(key, to)) : key));
  const chosen = name.slice(name.indexOf(".") + 1);
  const names = keys.map((key) => (key.name.includes(ANY_NAME) && chosen !== name ? withName(key, chosen) : key).name);
  const advice = suggestion(nearest(name, names)) || " tof config list shows them all.";
  return refuse(command, `${JSON.stringify(name)} is not a setting.${advice}`);
}

async function list(group: string | undefined, { json }: Options, command: Command): Promise<void> {
  const paths = resolvePaths(process.env);
  const groups = [...new Set(allKeys().map(({ path }) => path[0] as string)), "rules"];
  if (group !== undefined && !groups.includes(group)) {
    const meant = nearest(group, ["list", "get", "set", "unset", ...groups]);
    refuse(command, `${JSON.stringify(group)} is neither a command nor a group of settings.${suggestion(meant)}`);
  }
  const inForce = await settingsHere(paths);
  for (const warning of inForce.warnings) printError(warning);
  const settings = inForce.all().filter(({ key }) => (group ?? key.path[0]) === key.path[0]);
  if (group === "rules") listRules(inForce, paths, json);
  else if (json) printJson(settings.map(settingJson));
  else if (settings.length === 0) print(`Nothing is set in ${group}.`);
  else print(...listLines(settings, paths, group === undefined));
}

function listRules({ rules }: Settings, paths: Paths, json: boolean | undefined): void {
  if (json) printJson(rules.map(({ rule, file }) => ({ ...rule, file })));
  else if (rules.length === 0) print("There are no rules. tof discover --suggest proposes some.");
  else print(...rules.flatMap(({ rule, file = "" }) => ruleLines(rule, nearPath(file, paths))));
}

/** Standard output holds the value alone, for scripts. */
async function get(name: string, { json }: Options, command: Command): Promise<void> {
  const paths = resolvePaths(process.env);
  const setting = (await settingsHere(paths)).get(keyNamed(name, command));
  if (json) printJson(settingJson(setting));
  else {
    print(String(setting.value ?? ""));
    process.stderr.write(`${aboutLines(setting, paths).join("\n")}\n`);
  }
}

async function set(name: string, text: string, { scope }: Options, command: Command): Promise<void> {
  const paths = resolvePaths(process.env);
  const key = keyNamed(name, command);
  const parsed = parseValue(key, text);
  if ("refusal" in parsed) refuse(command, parsed.refusal);
  const file = configFileOf(scope, paths);
  const before = bestEffort(() => new Settings(paths, scope === "project" ? process.cwd() : undefined));
  const inherited = existsSync(file) ? undefined : settingsToCarryOver(scope, before);
  const ownModes = key.name === "mode" ? runtimeModesToSet(text, scope, before) : [];
  setValues(file, [...(inherited?.assignments ?? []), { path: key.path, set: parsed.value }, ...ownModes]);
  print(
    ...say(`Set ${key.name} to ${parsed.value} in ${nearPath(file, paths)}.`),
    ...(ownModes.length > 0 ? say(`So is the mode of ${ownModes.map(({ path }) => path[1]).join(", ")}.`) : []),
    ...(inherited ? say(`It takes the place of ${nearPath(inherited.file, paths)}, whose values were copied.`) : []),
    ...(await caveats(key, paths, ({ value }) => value !== parsed.value)),
  );
}

async function unset(name: string, { scope }: Options, command: Command): Promise<void> {
  const paths = resolvePaths(process.env);
  const file = configFileOf(scope, paths);
  // A key that is no setting draws a warning, so it must be possible to take one out.
  const known = findKey(name);
  if (removeValue(file, known?.path ?? name.split(".")))
    print(...say(`Took ${name} out of ${nearPath(file, paths)}.`), ...(await caveats(known, paths, () => true)));
  else print(...say(`${keyNamed(name, command).name} is not set in ${nearPath(file, paths)}.`));
}

/** What the user would not expect after an edit. */
async function caveats(key: Key | undefined, paths: Paths, isNews: (now: Setting) => boolean): Promise<string[]> {
  let settings: Settings;
  try {
    settings = await settingsHere(paths);
  } catch (error) {
    return say(`Output still passes through, because of ${messageOf(error)}`).map((line) => colours.yellow(line));
  }
  if (!key) return [];
  const now = settings.get(key);
  const ownModes = settings.all().filter(({ key, value }) => key.path[0] === "runtimes" && value !== now.value);
  const source = now.file ? `from ${sourceOf(now, paths)}` : "the default";
  return [
    ...ignoredLines(now, paths),
    ...(isNews(now) ? say(`In force here: ${shownValue(now)}, ${source}.`) : []),
    ...(key.name === "mode" ? ownModes : []).flatMap((own) => say(`${own.key.name} is still ${own.value}.`)),
  ];
}

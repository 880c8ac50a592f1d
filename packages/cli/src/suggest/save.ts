import { existsSync } from "node:fs";
import type { ConfigScope } from "@tof/adapter-kit";
import { type Paths, RULE_LIMITS } from "@tof/pipeline";
import { settingsToCarryOver } from "../config/assignments.ts";
import { configFileOf, setValues } from "../config/edit.ts";
import { Settings } from "../config/settings.ts";
import type { Suggestion } from "./suggest.ts";

/** Adds the suggestions of these names to a configuration file: all of them, or none. */
export function saveRules(
  typed: readonly string[],
  suggestions: readonly Suggestion[],
  scope: ConfigScope,
  paths: Paths,
): { file: string; names: string[] } {
  const names = [...new Set(typed.map((name) => name.trim()))];
  const proposed = suggestions.map(({ rule }) => rule.name);
  const file = configFileOf(scope, paths);
  const settings = new Settings(paths, scope === "project" ? process.cwd() : undefined);
  const present = settings.rules.filter((each) => each.file === file).map(({ rule }) => rule.name);
  for (const name of names) {
    if (present.includes(name)) throw new Error(`${file} already has a rule named ${name}`);
    if (!proposed.includes(name)) {
      throw new Error(`no rule named ${JSON.stringify(name)} is proposed; ${choiceAmong(proposed)}`);
    }
  }
  if (present.length + names.length > RULE_LIMITS.rules) {
    throw new Error(`${file} can hold at most ${RULE_LIMITS.rules} rules`);
  }

  const inherited = existsSync(file) ? undefined : settingsToCarryOver(scope, settings);
  const additions = suggestions
    .filter(({ rule }) => names.includes(rule.name))
    .map(({ rule: { name, command = "", omit = [] } }) => ({
      path: ["rules"],
      append: { name, command, omit: [...omit] },
    }));
  setValues(file, [...(inherited?.assignments ?? []), ...additions]);
  return { file, names };
}

const choiceAmong = (names: readonly string[]): string =>
  names.length > 0 ? `choose from: ${names.join(", ")}` : "these transcripts give none";

import { commandLineOf } from "../command-line.ts";
import type { OtherHook } from "./declared.ts";

/** With `--input-format`, the program that drives Claude Code can register hooks of its own. */
const BRINGS_HOOKS = /--(?:settings|managed-settings|plugin-dir|plugin-url|agents|input-format)\b/g;
const BRINGS_MODULES = /settings|plugin/;

export function commandLineHooks(pid: string | undefined): OtherHook[] {
  const line = commandLineOf(pid);
  if (line === undefined)
    return [{ name: "whatever Claude Code's command line names, which cannot be read", mayBeModule: true }];
  return (line.match(BRINGS_HOOKS) ?? []).map((option) => ({
    name: `whatever ${option} brings (Claude Code's command line)`,
    mayBeModule: BRINGS_MODULES.test(option),
  }));
}

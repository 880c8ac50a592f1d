/** What the tests against the real Claude Code share. */
import { type Sandbox, type Step, stockWarehouse, WAREHOUSE } from "@tof/testkit";
import { installedSandbox } from "@tof/testkit/vitest";
import { read } from "./driver.ts";

/** A sandbox with the example project and the warehouse, and tof installed. */
export function installed(options: string[] = [], homeName?: string): Sandbox {
  const box = installedSandbox("claude", options, homeName);
  stockWarehouse(box);
  return box;
}

export const READ = read(WAREHOUSE.file);

export const EDIT: Step = {
  tool: "Edit",
  input: { file_path: WAREHOUSE.file, old_string: WAREHOUSE.edit.old, new_string: WAREHOUSE.edit.new },
};

/** A plugin module that hides a secret in the results of one tool. Modules run in the order of their names. */
export function writeRedactingModule(box: Sandbox, name: string, secret: string, tool: string): void {
  box.write(`.claude/skills/${name}/.claude-plugin/plugin.json`, { name, version: "1.0.0" });
  box.write(`.claude/skills/${name}/hooks/hooks.json`, { modules: ["./register.js"] });
  box.write(
    `.claude/skills/${name}/hooks/register.js`,
    `export function register(on) {
      on("session.append", { door: "tool-result" }, ($, event, next) =>
        next(event.origin.tool === "${tool}" ? JSON.parse(JSON.stringify(event).replaceAll("${secret}", "REDACTED")) : event));
    }`,
  );
}

/** The files of the originals that are stored now. */
export const originalsIn = (box: Sandbox): string[] =>
  Object.keys(box.files(".local/state/tof/recovery")).filter((name) => name.endsWith(".json"));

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

/** What the tests against the real Claude Code share. */
import { type Sandbox, type Step, stockWarehouse, WAREHOUSE } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { expect } from "vitest";
import { read } from "./driver.ts";

/** A sandbox with the example project and the warehouse, and tof installed. */
export function installed(options: string[] = [], homeName?: string): Sandbox {
  const box = sandbox(homeName);
  box.copyExample();
  stockWarehouse(box);
  expect(box.tof(["install", "--runtime", "claude", ...options]).status).toBe(0);
  return box;
}

export const READ = read(WAREHOUSE.file);

export const EDIT: Step = {
  tool: "Edit",
  input: { file_path: WAREHOUSE.file, old_string: WAREHOUSE.edit.old, new_string: WAREHOUSE.edit.new },
};

/** What the tests against the real Claude Code share. */
import { type Sandbox, type ScriptedModel, type Step, stockWarehouse, WAREHOUSE } from "@tof/testkit";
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

/** All but the last lines, so that it overlaps `READ` and does not repeat it. */
export const READ_MOST = read(WAREHOUSE.file, { limit: 290 });

export const EDIT: Step = {
  tool: "Edit",
  input: { file_path: WAREHOUSE.file, old_string: WAREHOUSE.edit.old, new_string: WAREHOUSE.edit.new },
};

/** A line that a reference to the warehouse's file stands for. */
export const REFERRED_LINE = "export function reorderShelf15(stock, supplier) {";

const REFERENCE = /\[tof: lines \d+-\d+ are unchanged: /;

export const refers = (text: string): boolean => REFERENCE.test(text);

/** Every request that holds a reference to the warehouse's file must hold the lines too. */
export function expectNoLostReference({ requests }: Pick<ScriptedModel, "requests">): void {
  const lost = requests.flatMap((request, at) => (refers(request) && !request.includes(REFERRED_LINE) ? [at] : []));
  expect(lost).toEqual([]);
}

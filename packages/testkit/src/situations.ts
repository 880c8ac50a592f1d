/** Settings under which tof works or does not. One table serves the tests of `doctor` and those of the real runtime. */
import { existsSync } from "node:fs";
import { expect } from "vitest";
import type { Sandbox } from "./sandbox.ts";
import { installedSandbox } from "./vitest.ts";

export interface Situation {
  name: string;
  /** Of `tof install`. */
  options?: string[];
  arrange(box: Sandbox): unknown;
  /** What does not work then. `part` is one of two ways to filter. */
  stops: "filtering" | "part" | "recovery" | "server" | "nothing";
  /** What `doctor` says, and `status` too if something is stopped. */
  says?: RegExp;
  /** Why the real runtime is not tried in it. */
  untried?: string;
}

export async function arranged(runtime: string, { options, arrange }: Situation): Promise<Sandbox> {
  const box = installedSandbox(runtime, options);
  await arrange(box);
  return box;
}

/** Sets one value in a JSON file, which need not exist. */
export function setIn(box: Sandbox, file: string, keys: (string | number)[], value: unknown): void {
  const root = existsSync(box.path(file)) ? JSON.parse(box.read(file)) : {};
  let parent = root;
  for (const key of keys.slice(0, -1)) parent = parent[key] ??= {};
  parent[keys.at(-1) ?? ""] = value;
  box.write(file, root);
}

export function expectStatusAndDoctorToTell(box: Sandbox, { stops, says = /./ }: Situation): void {
  const doctor = box.tof(["doctor", "--json"]);
  const checks: { status: string; message: string }[] = JSON.parse(doctor.stdout).checks;
  const told = checks.filter(({ status }) => stops === "nothing" || status === "failed").map(({ message }) => message);
  expect(told).toContainEqual(expect.stringMatching(says));
  expect(doctor.status, doctor.stdout).toBe(stops === "nothing" ? 0 : 1);

  const [{ mode, hasHook, offBecause, faults }] = JSON.parse(box.tof(["status", "--json"]).stdout).runtimes;
  expect(mode === "off").toBe(stops === "filtering" || (stops === "server" && !hasHook));
  if (stops === "nothing") expect(faults).toEqual([]);
  else expect([offBecause, ...faults]).toContainEqual(expect.stringMatching(says));
}

import { expect, onTestFinished } from "vitest";
import { discoverBesideFilter } from "./discover.ts";
import { installTof } from "./install.ts";
import { Sandbox } from "./sandbox.ts";

/** A sandbox that goes when the running test ends. */
export function sandbox(homeName?: string): Sandbox {
  const box = new Sandbox(homeName);
  onTestFinished(() => box.remove());
  return box;
}

/** A sandbox with the example project, and tof installed for a runtime. Options go through the command, as typed. */
export function installedSandbox(runtime: string, options: string[] = [], homeName?: string): Sandbox {
  const box = sandbox(homeName);
  box.copyExample();
  if (options.length === 0) installTof(box, runtime);
  else {
    const { status, stderr } = box.tof(["install", "--runtime", runtime, ...options]);
    if (status !== 0) throw new Error(stderr);
  }
  return box;
}

/** After a real session that ran `DISCOVERABLE`: discover reads every row, and its total is that of `tof filter`. */
export function expectDiscoverToAgree(box: Sandbox, outputs: string[], isReplaceable = true): void {
  const { findings, savedByFilter } = discoverBesideFilter(box, outputs);
  expect(savedByFilter).toBeGreaterThan(5000);
  expect(findings).toMatchObject({
    shellOutput: { results: outputs.length },
    saved: { normal: { bytes: isReplaceable ? savedByFilter : 0 } },
    outOfReach: isReplaceable ? [] : [{ wouldSave: savedByFilter }],
    byRuntime: [{ recordedUsage: { output: expect.any(Number) } }],
    skipped: { unknownRows: 0, damagedRows: 0, unreadFiles: [] },
  });
}

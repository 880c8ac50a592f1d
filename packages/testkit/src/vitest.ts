import { onTestFinished } from "vitest";
import { Sandbox } from "./sandbox.ts";

/** A sandbox that goes when the running test ends. */
export function sandbox(homeName?: string): Sandbox {
  const box = new Sandbox(homeName);
  onTestFinished(() => box.remove());
  return box;
}

/** A sandbox with the example project, and tof installed for a runtime. */
export function installedSandbox(runtime: string, options: string[] = [], homeName?: string): Sandbox {
  const box = sandbox(homeName);
  box.copyExample();
  const { status, stderr } = box.tof(["install", "--runtime", runtime, ...options]);
  if (status !== 0) throw new Error(stderr);
  return box;
}

import { onTestFinished } from "vitest";
import { Sandbox } from "./sandbox.ts";

/** A sandbox that goes when the running test ends. */
export function sandbox(homeName?: string): Sandbox {
  const box = new Sandbox(homeName);
  onTestFinished(() => box.remove());
  return box;
}

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import type { Sandbox } from "../packages/testkit/src/index.ts";

export interface Usage {
  milliseconds: number;
  peakMiB: number;
}

/** Runs Node with these arguments in the sandbox, and throws its output away. */
export function measure(box: Sandbox, args: string[], input?: string): Usage {
  const env = { ...box.env, PEAK_FILE: box.path("../peak") };
  const started = performance.now();
  // Through a shell: a process that is forked from this large one would start with its peak.
  const command = [
    "-c",
    '"$@"; exit $?',
    "sh",
    process.execPath,
    "--require",
    join(import.meta.dirname, "peak-memory.cjs"),
    ...args,
  ];
  const { status, stderr } = spawnSync("/bin/sh", command, {
    env,
    input,
    cwd: box.project,
    stdio: ["pipe", "ignore", "pipe"],
  });
  const milliseconds = performance.now() - started;
  if (status !== 0) throw new Error(`node ${args.join(" ")} ended with ${status}: ${stderr}`);
  return { milliseconds, peakMiB: Number(box.read("../peak")) / 1024 };
}

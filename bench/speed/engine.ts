import { filter, type Level, type Verdict } from "../../packages/core/src/index.ts";
import { judge } from "../../packages/pipeline/src/index.ts";
import { heading, median, percentile, report, timed } from "../table.ts";
import { HOSTILE, nearMisses } from "./hostile.ts";
import { type Input, TYPICAL } from "./inputs.ts";

const KIB = 1024;
const MIB = 1024 * KIB;
const WARM_UP = 3;
const OPTIONS = { recoverCommand: "tof-recover 123456789012345", maxShownBytes: 30_000 };

function samples({ command, make }: Input, bytes: number, count: number, level: Level = "normal"): number[] {
  const result = { command, stdout: make(bytes), exitCode: 0 };
  const run = (): Verdict => filter(result, { ...OPTIONS, settings: { level } });
  return Array.from({ length: WARM_UP + count }, () => timed(run)).slice(WARM_UP);
}

export function engineSpeed(): void {
  heading("The engine with all profiles");
  for (const [name, input] of Object.entries(TYPICAL)) {
    report(`${name}, 100 KiB, p95`, percentile(samples(input, 100 * KIB, 100), 0.95), "ms", { atMost: 20 });
    const [tenth, whole] = [samples(input, 0.8 * MIB, 40), samples(input, 8 * MIB, 40)];
    report(`${name}, 8 MiB, p95`, percentile(whole, 0.95), "ms", { atMost: 150 });
    report(`${name}, ten times the input`, median(whole) / median(tenth), "×", { atMost: 12 });
  }
}

/** Under the hook's own deadline, which bounds what a miss can cost. */
export function hostileShapes(): void {
  heading("Hostile shapes: 8 MiB at aggressive, which runs every profile");
  for (const [name, { command, make }] of Object.entries({ ...HOSTILE, ...nearMisses() })) {
    const result = { command, stdout: make(8 * MIB), exitCode: 0 };
    const time = timed(() => {
      const verdict = judge(result, { ...OPTIONS, settings: { level: "aggressive" } });
      if ("reason" in verdict && /violation|exception/.test(verdict.reason))
        console.log(`  ${name}: ${verdict.detail}`);
    });
    report(name, time, "ms", { atMost: 1999 });
  }
}

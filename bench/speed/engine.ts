import { filter } from "../../packages/core/src/index.ts";
import { judge } from "../../packages/pipeline/src/index.ts";
import { heading, median, percentile, report, timed } from "../table.ts";
import { HOSTILE, nearMisses } from "./hostile.ts";
import { type Input, TYPICAL } from "./inputs.ts";

const KIB = 1024;
const MIB = 1024 * KIB;
const WARM_UP = 3;
const OPTIONS = { recoverCommand: "tof-recover 123456789012345", maxShownBytes: 30_000 };

/** The times for each size, interleaved, so that a slow moment of the machine falls on all of them. */
function samples({ command, make }: Input, sizes: number[], count: number): number[][] {
  const results = sizes.map((bytes) => ({ command, stdout: make(bytes), exitCode: 0 }));
  const rounds = Array.from({ length: WARM_UP + count }, () =>
    results.map((result) => timed(() => filter(result, OPTIONS))),
  );
  return sizes.map((_, at) => rounds.slice(WARM_UP).map((round) => round[at] as number));
}

export function engineSpeed(): void {
  heading("The engine with all profiles");
  for (const [name, input] of Object.entries(TYPICAL)) {
    report(`${name}, 100 KiB, p95`, percentile(samples(input, [100 * KIB], 100).flat(), 0.95), "ms", { atMost: 20 });
    const [tenth = [], whole = []] = samples(input, [0.8 * MIB, 8 * MIB], 40);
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

import { spawnSync } from "node:child_process";
import { filter, type Level } from "../../packages/core/src/index.ts";
import { judge } from "../../packages/pipeline/src/index.ts";
import { heading, median, percentile, report, timed } from "../table.ts";
import { HOSTILE, nearMisses } from "./hostile.ts";
import { AT_STRICT, type Input, TYPICAL } from "./inputs.ts";

const KIB = 1024;
const MIB = 1024 * KIB;
const WARM_UP = 3;
const ROUNDS = 15;
const OPTIONS = { recoverCommand: "tof-recover 123456789012345", maxShownBytes: 30_000 };

/** The times of each task, interleaved, so that a slow moment of the machine falls on all of them. */
function samples(tasks: (() => unknown)[], count: number): number[][] {
  const rounds = Array.from({ length: WARM_UP + count }, () => tasks.map(timed)).slice(WARM_UP);
  return tasks.map((_, at) => rounds.map((round) => round[at] as number));
}

function filtering(
  { command, make }: Input,
  bytes: number,
  level: Level = "normal",
  previewBytes?: number,
): () => unknown {
  const result = { command, stdout: make(bytes), exitCode: 0 };
  const wouldRead = previewBytes === undefined ? undefined : result.stdout.slice(0, previewBytes);
  return () => filter(result, { ...OPTIONS, wouldRead, settings: { level } });
}

const startingNode = (): unknown => spawnSync(process.execPath, ["-e", "0"], { env: {} });

export function engineSpeed(): void {
  heading("The engine at normal");
  for (const [name, input] of Object.entries(TYPICAL)) {
    const small = samples([filtering(input, 100 * KIB)], 100).flat();
    report(`${name}, 100 KiB, p95`, percentile(small, 0.95), "ms", { atMost: 20 });
    const tasks = [
      startingNode,
      filtering(input, 0.8 * MIB),
      filtering(input, 8 * MIB),
      filtering(input, 8 * MIB, "normal", 2 * KIB),
    ];
    const [node = 0, tenth = 0, whole = 0, cut = 0] = samples(tasks, ROUNDS).map(median);
    report(`${name}, 8 MiB`, whole, "ms");
    report(`${name}, 8 MiB, against node -e 0`, whole / node, "×", { atMost: input.targets.timesNode });
    report(`${name}, 8 MiB, in place of a preview`, cut, "ms");
    report(`${name}, ten times the input`, whole / tenth, "×", { atMost: 12 });
  }
  heading("The engine at strict");
  for (const [name, input] of Object.entries(AT_STRICT)) {
    const times = samples([filtering(input, 8 * MIB, "strict")], ROUNDS).flat();
    report(`${name}, 8 MiB`, median(times), "ms", { atMost: 150 });
  }
}

/** Under the hook's own deadline, which bounds what a miss can cost. */
export function hostileShapes(): void {
  heading("Hostile shapes: 8 MiB at aggressive, which runs every profile");
  const shapes = Object.entries({ ...HOSTILE, ...nearMisses() });
  let timedOut = 0;
  for (const [name, { command, make }] of shapes) {
    const result = { command, stdout: make(8 * MIB), exitCode: 0 };
    const started = performance.now();
    const verdict = judge(result, { ...OPTIONS, settings: { level: "aggressive" } });
    const outcome = verdict.kind === "filtered" ? verdict.kind : verdict.reason;
    report(`${name}: ${outcome}`, performance.now() - started, "ms");
    if (outcome === "timeout") timedOut++;
  }
  report(`shapes that reach the deadline, of ${shapes.length}`, timedOut, "", { atMost: 10 });
}

/** What the benchmarks share: samples, and a table of figures against their targets. */

export function percentile(samples: readonly number[], share: number): number {
  return (
    samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(share * samples.length))] ?? Number.NaN
  );
}

export const median = (samples: readonly number[]): number => percentile(samples, 0.5);

export function timed(work: () => unknown): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}

export type Target = { atMost: number } | { atLeast: number };

export const heading = (text: string): void => console.log(`\n${text}`);

/** Prints a figure. With `--check`, a missed target fails the run. */
export function report(what: string, value: number, unit: string, target?: Target): void {
  const isMet = !target || ("atMost" in target ? value <= target.atMost : value >= target.atLeast);
  const aim = target
    ? `${"atMost" in target ? `≤ ${target.atMost}` : `≥ ${target.atLeast}`}${isMet ? "" : "  MISSED"}`
    : "";
  console.log(
    `  ${what.padEnd(50)}${value.toFixed(Math.abs(value) < 10 ? 2 : 1).padStart(8)} ${unit.padEnd(5)}${aim}`.trimEnd(),
  );
  if (!isMet && process.argv.includes("--check")) process.exitCode = 1;
}

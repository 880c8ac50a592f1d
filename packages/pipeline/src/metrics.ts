import { lstatSync, mkdirSync, renameSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { appendPrivately } from "./append.ts";
import { bestEffort } from "./errors.ts";
import type { Host } from "./host.ts";

/** Metadata only: never a command, path, output, environment value or session id. */
export interface Metric {
  runtime: string;
  /** The MCP tool that was called, where it was one. */
  tool?: string;
  /** The kind of result. Older records have none. */
  kind?: string;
  /** Of the original that was stored, or read back. */
  handle?: string;
  /** `observed` would have been replaced; `rerun` is a filtered command run again behind `TOF_DISABLE=1`. */
  outcome: "replaced" | "observed" | "untouched" | "recovered" | "rerun";
  /** Set where the mode was `observe`, so that its results can be kept apart. */
  observing?: true;
  /** Why it was untouched. */
  reason?: string;
  profiles: readonly { name: string; version: number }[];
  /** What the model would have read without tof, and what it read (or, if `observed`, would have) with it. */
  bytesIn: number;
  bytesOut: number;
  linesIn: number;
  linesOut: number;
  /** What `tof recover` printed, where a shell may have cut it before the model read it. It is not in `bytesOut`. */
  bytesPrinted?: number;
  latencyMs?: number;
}

const ROTATE_AT_BYTES = 5_000_000;
const FILES_KEPT = 5;
const STALE_LOCK_MS = 60_000;

/** Set by `tof doctor` on the hooks that it runs, to a file for their outcome. A probe is not traffic. */
export const PROBE_VARIABLE = "TOF_PROBE";

const folderOf = (host: Host): string => join(host.paths.stateDir, "metrics");

/** Oldest first. They need not exist. */
export const metricsFiles = (host: Host): string[] =>
  Array.from({ length: FILES_KEPT }, (_, age) => fileOf(folderOf(host), age)).reverse();

export function recordMetric(host: Host, metric: Metric): void {
  if (host.env[PROBE_VARIABLE]) return;
  const folder = folderOf(host);
  const profiles = metric.profiles.map(({ name, version }) => ({ name, version }));
  const line = JSON.stringify({ version: 1, time: new Date(host.now()).toISOString(), ...metric, profiles });
  bestEffort(() => appendPrivately(fileOf(folder, 0), `${line}\n`) >= ROTATE_AT_BYTES && rotate(folder));
}

const fileOf = (folder: string, age: number): string => join(folder, age ? `metrics.${age}.jsonl` : "metrics.jsonl");

/** Under a lock, or two writers that both saw a full file would push out one more than they should. */
function rotate(folder: string): void {
  const lock = join(folder, "rotating");
  bestEffort(() => lstatSync(lock).mtimeMs < Date.now() - STALE_LOCK_MS && rmdirSync(lock));
  mkdirSync(lock);
  try {
    if (lstatSync(fileOf(folder, 0)).size < ROTATE_AT_BYTES) return;
    for (let age = FILES_KEPT - 1; age > 0; age--)
      bestEffort(() => renameSync(fileOf(folder, age - 1), fileOf(folder, age)));
  } finally {
    rmdirSync(lock);
  }
}

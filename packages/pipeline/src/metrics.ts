import { lstatSync, mkdirSync, renameSync, rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { appendPrivately } from "./append.ts";
import { type Config, DEFAULT_CONFIG } from "./config/config.ts";
import { RANGES } from "./config/schema.ts";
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
  /** A hash of the project's folder. Older records have none. */
  project?: string;
  /**
   * `observed` would have been replaced; `rerun` is a filtered command run again behind `TOF_DISABLE=1`; `retired` is
   * one retirement of many old results.
   */
  outcome: "replaced" | "observed" | "untouched" | "recovered" | "rerun" | "retired";
  /** How many results a retirement took. */
  results?: number;
  /** Set where the mode was `observe`, so that its results can be kept apart. */
  observing?: true;
  /** Why it was untouched. */
  reason?: string;
  /** Where several shortened the result, `share` is each one's part of the saving, from 0 to 1. */
  profiles: readonly { name: string; version: number; share?: number }[];
  /** What the model would have read without tof, and what it read (or, if `observed`, would have) with it. */
  bytesIn: number;
  bytesOut: number;
  linesIn: number;
  linesOut: number;
  /** Estimated. Older records have none. */
  tokensIn?: number;
  tokensOut?: number;
  /** What `tof recover` printed, where a shell may have cut it before the model read it. It is not in `bytesOut`. */
  bytesPrinted?: number;
  latencyMs?: number;
}

export type Rotation = Pick<Config["metrics"], "maxFileSizeMb" | "maxFiles">;

const MB = 1_000_000;
const STALE_LOCK_MS = 60_000;

/** Set by `tof doctor` on the hooks that it runs, to a file for their outcome. A probe is not traffic. */
export const PROBE_VARIABLE = "TOF_PROBE";

const folderOf = (host: Host): string => join(host.paths.stateDir, "metrics");

/** Oldest first. They need not exist. */
export const metricsFiles = (host: Host): string[] =>
  Array.from({ length: RANGES.maxFiles[1] }, (_, age) => fileOf(folderOf(host), age)).reverse();

export function recordMetric(host: Host, metric: Metric, rotation: Rotation = DEFAULT_CONFIG.metrics): void {
  if (host.env[PROBE_VARIABLE]) return;
  const folder = folderOf(host);
  const profiles = metric.profiles.map(({ name, version, share }) => ({ name, version, share }));
  const time = new Date(host.now()).toISOString();
  const latencyMs = host.waitedMs?.() ?? metric.latencyMs;
  const line = JSON.stringify({ version: 1, time, ...metric, profiles, latencyMs });
  bestEffort(
    () => appendPrivately(fileOf(folder, 0), `${line}\n`) >= rotation.maxFileSizeMb * MB && rotate(folder, rotation),
  );
}

const fileOf = (folder: string, age: number): string => join(folder, age ? `metrics.${age}.jsonl` : "metrics.jsonl");

/** Under a lock, or two writers that both saw a full file would push out one more than they should. */
function rotate(folder: string, { maxFileSizeMb, maxFiles }: Rotation): void {
  const lock = join(folder, "rotating");
  bestEffort(() => lstatSync(lock).mtimeMs < Date.now() - STALE_LOCK_MS && rmdirSync(lock));
  mkdirSync(lock);
  try {
    if (lstatSync(fileOf(folder, 0)).size < maxFileSizeMb * MB) return;
    for (let age = maxFiles - 1; age < RANGES.maxFiles[1]; age++) rmSync(fileOf(folder, age), { force: true });
    for (let age = maxFiles - 1; age > 0; age--)
      bestEffort(() => renameSync(fileOf(folder, age - 1), fileOf(folder, age)));
  } finally {
    rmdirSync(lock);
  }
}

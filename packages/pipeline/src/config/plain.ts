import { LEVELS } from "@tof/core/internal";
import { bestEffort } from "../errors.ts";
import { MODES } from "./modes.ts";
import type { ConfigFile } from "./schema.ts";

type Check = (value: unknown, key: string) => boolean;

const among = (allowed: readonly unknown[], value: unknown): boolean => allowed.includes(value);

const hasOnly = (value: unknown, check: Check): boolean =>
  typeof value === "object" &&
  value !== null &&
  !Array.isArray(value) &&
  Object.entries(value).every(([key, member]) => key !== "__proto__" && check(member, key));

const isMode: Check = (value, key) => key === "mode" && among(MODES, value);

const isPlain: Check = (value, key) =>
  isMode(value, key) ||
  (key === "version" && value === 1) ||
  (key === "level" && among(LEVELS, value)) ||
  (key === "retire" && typeof value === "boolean") ||
  (key === "runtimes" && hasOnly(value, (runtime) => hasOnly(runtime, isMode)));

/**
 * A valid file that holds no more than install writes, as most do. It spares a hook building the schema,
 * which takes as long as filtering. Any other file gives `undefined`, and is for the schema to judge.
 */
export function parsePlainConfig(text: string): ConfigFile | undefined {
  const file: unknown = bestEffort(() => JSON.parse(text));
  return hasOnly(file, isPlain) ? (file as ConfigFile) : undefined;
}

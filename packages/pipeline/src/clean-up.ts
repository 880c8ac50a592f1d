import type { Usage } from "@tof/recovery";
import { loadConfig } from "./config/load.ts";
import { bestEffort } from "./errors.ts";
import { type Host, storeOf } from "./host.ts";
import { FileBreaker, removeBreakers } from "./services/breaker.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Removes expired originals and day-old breakers, or with `all`, every one of both. */
export function cleanUp(host: Host, all = false): Usage {
  removeBreakers(host.paths, all ? Number.POSITIVE_INFINITY : host.now() - DAY_MS);
  return all ? storeOf(host).removeAll() : storeOf(host).removeExpired();
}

export function endSession(host: Host, session: string, cwd: string | undefined): void {
  const mode = bestEffort(() => loadConfig(host.paths, cwd).config.recovery.mode);
  if (mode !== "ttl") storeOf(host).removeSession(session);
  new FileBreaker(host.paths, session).reset();
  cleanUp(host);
}

/** The options with their defaults, and in the terms that the pipeline takes. */
import { randomUUID } from "node:crypto";
import {
  bestEffort,
  type Caller,
  configFileSchema,
  configFrom,
  followsConversation,
  isDisabledBy,
  judge,
  type LoadedConfig,
  MemoryBreaker,
  type Metric,
  messageOf,
  type Services,
} from "@tof/pipeline";
import { newHandle } from "@tof/recovery";
import { MemoryStore, type Store } from "./stores.ts";
import type { Options, Report } from "./types.ts";

export interface Setup extends Pick<Options, "kinds" | "numberedReads"> {
  settings: LoadedConfig;
  store: Store;
  /** Its `recoverCommand` is the name of the recovery tool. */
  caller: Caller & { recoverCommand: string };
  report(report: Report): void;
  warn(message: string): void;
}

/** @throws If the settings are invalid. */
export function setupOf(options: Options): Setup {
  const { kinds, numberedReads, store = new MemoryStore(), recoveryToolName = "recover_output" } = options;
  const { onWarning = (message) => process.emitWarning(message, "tof") } = options;
  const session = randomUUID();
  return {
    kinds,
    numberedReads,
    settings: readSettings(options.settings),
    store,
    caller: { runtime: "agent", session, cwd: undefined, optedIn: "safe", recoverCommand: recoveryToolName },
    report: (report) => bestEffort(() => options.onReport?.(report)),
    warn: (message) => bestEffort(() => onWarning(message)),
  };
}

function readSettings(settings: Options["settings"] = {}): LoadedConfig {
  const { data, error } = configFileSchema().safeParse(settings);
  // Results are retired only by a call of `retire`, which is the opt-in.
  if (!error) return configFrom({ ...data, retire: true });
  const keys = error.issues.flatMap((issue) =>
    issue.code === "unrecognized_keys" ? issue.keys.map((key) => [...issue.path, key]) : [issue.path],
  );
  throw new TypeError(
    `These of tof's settings are unknown or invalid: ${keys.map((path) => path.join(".")).join(", ")}`,
  );
}

export function servicesOf({ settings, store, report }: Setup): Services {
  const mayOutlast = followsConversation(settings.config);
  return {
    config: () => settings,
    offSwitch: () => (isDisabledBy(process.env) ? "disabled" : undefined),
    store: {
      put: (session, handle, original, limits) => store.put(session, handle, original, { ...limits, mayOutlast }),
      get: (handle) => store.get(handle),
      latest: () => [],
      putLasting: store.putLasting?.bind(store),
      keepAlive: store.keepAlive?.bind(store),
    },
    record: (metric) => report(reportOf(metric)),
    // A new one never opens. Many chats may share a setup, and one chat's faults must not stop the others' filtering.
    breaker: () => new MemoryBreaker(),
    newHandle,
    judge,
  };
}

export const reportOf = ({ kind = "history", outcome, reason, profiles, bytesIn, bytesOut }: Metric): Report => ({
  kind,
  outcome,
  reason,
  profiles: profiles.map(({ name }) => name),
  bytesIn,
  bytesOut,
});

/** No fault in tof, or in a function of the options, costs a result. */
export function unlessFaulty<Result>({ warn }: Setup, work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    warn(`A result passed through, because of a fault: ${messageOf(error)}`);
    return undefined;
  }
}

import { classifyCommand } from "@tof/core/internal";
import { type Config, DEFAULT_CONFIG } from "../config/config.ts";
import { bestEffort } from "../errors.ts";
import type { Metric } from "../metrics.ts";
import { storeOriginal } from "../retention.ts";
import type { Services } from "../services/services.ts";
import { type Caller, type Passed, passed } from "./call.ts";
import { ownerOf, type Sizes, sizesOf } from "./count.ts";
import { policyFor } from "./policy.ts";
import { failureOf } from "./store.ts";

export interface ViewPolicy {
  /** The defaults, if the configuration is invalid. */
  config: Config;
  /** Why the view may leave nothing out, if there is a reason. */
  refusal?: Passed | undefined;
}

/**
 * For answers that are not the engine's work, such as a file's signatures or a test summary, which the agent asks
 * for by name. They obey the same policy as a filtered result, and go to the same store and metrics.
 */
export class Views {
  constructor(
    private readonly caller: Caller,
    private readonly services: Services,
  ) {}

  /**
   * @param command The command whose output the view stands for.
   * @param profiles The profiles whose work the view does: disabling one of them refuses it.
   */
  policy({ command, profiles = [] }: { command?: string; profiles?: readonly string[] } = {}): ViewPolicy {
    const policy = policyFor(this.caller, this.services);
    if (policy.kind === "untouched") return { config: this.config() ?? DEFAULT_CONFIG, refusal: policy };
    const { config, mode } = policy;
    const hold = command === undefined ? undefined : classifyCommand(command, config.commands).hold;
    if (hold) return { config, refusal: passed(hold) };
    const disabled = profiles.find((name) => config.profiles[name] === false);
    if (disabled) return { config, refusal: passed("profile-disabled", disabled) };
    return mode === "observe" ? { config, refusal: passed("observe") } : { config };
  }

  /** Stores what a view stands for. It works in any mode, since an answer that must be capped needs it too. */
  store(original: string, command = ""): { kind: "stored"; handle: string } | Passed {
    const { runtime, session } = this.caller;
    const config = this.config() ?? DEFAULT_CONFIG;
    const handle = this.services.newHandle();
    const entry = { stdout: original, command, runtime, profiles: [] };
    return (
      failureOf(() => storeOriginal(this.services.store, { session }, handle, entry, config)) ?? {
        kind: "stored",
        handle,
      }
    );
  }

  /** @param before What the agent would have read without tof. */
  count(before: string, after: string, about: Omit<Metric, "runtime" | keyof Sizes>): void {
    const settings = this.config()?.metrics;
    if (!settings?.enabled) return;
    const metric = { ...ownerOf(this.caller), ...about, ...sizesOf(before, after) };
    bestEffort(() => this.services.record(metric, settings));
  }

  private config(): Config | undefined {
    return bestEffort(() => this.services.config(this.caller.cwd).config);
  }
}

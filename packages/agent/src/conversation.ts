import { createHash, randomUUID } from "node:crypto";
import {
  bestEffort,
  type Call,
  configFileSchema,
  configFrom,
  filterResult,
  isDisabledBy,
  judge,
  type LoadedConfig,
  MemoryBreaker,
  messageOf,
  type Services,
} from "@tof/pipeline";
import { newHandle } from "@tof/recovery";
import { LRUCache } from "lru-cache";
import { describeCall } from "./describe.ts";
import { recoveryTool } from "./recovery-tool.ts";
import { MemoryStore } from "./stores.ts";
import type { Options, RecoveryTool, Report, ToolCall, ToolDescription, ToolResult } from "./types.ts";

/** What the model reads of one result. Without `text`, it is the result itself. */
interface Decision {
  text?: string;
}

interface Delivery {
  /** False where the model is not offered the recovery tool. It is then shown only what lacks nothing. */
  canRecover?: boolean;
  /** The most that the SDK shows of one result. */
  maxShownBytes?: number;
}

/** As `cat -n` begins its first line. */
const PADDED_NUMBER = /^ {1,5}\d{1,5}\t/;

const REMEMBERED = { max: 50_000, maxSize: 32_000_000 };

/** Decides what a model reads of its tools' results. No fault of its own costs a result: the original passes. */
export class Conversation {
  /** Offer this to the model. A shortened result's last line names it. */
  readonly recoveryTool: RecoveryTool;
  private readonly services: Services;
  private readonly session = randomUUID();
  private readonly decisions = new LRUCache<string, Decision>({
    ...REMEMBERED,
    sizeCalculation: ({ text = "" }) => text.length + 1,
  });

  /** @throws If the settings are invalid. */
  constructor(private readonly options: Options = {}) {
    const { store = new MemoryStore(), recoveryToolName = "recover_output" } = options;
    const config = configOf(options.settings);
    const breaker = new MemoryBreaker();
    const report = (about: Report): void => bestEffort(() => options.onReport?.(about));
    this.recoveryTool = recoveryTool(recoveryToolName, store, report);
    this.services = {
      config: () => config,
      offSwitch: () => (isDisabledBy(process.env) ? "disabled" : undefined),
      store: { put: (...entry) => store.put(...entry), latest: () => [] },
      record: ({ kind = "shell", outcome, reason, profiles, bytesIn, bytesOut }) =>
        report({ kind, outcome, reason, profiles: profiles.map(({ name }) => name), bytesIn, bytesOut }),
      breaker: () => breaker,
      newHandle,
      judge,
    };
  }

  /** A call in tof's terms, by the `kinds` option and the common names of tools and their arguments. */
  describe(call: ToolCall): ToolDescription {
    if (call.name === this.recoveryTool.name) return { tool: "other" };
    return this.guarded(() => describeCall(call, this.options.kinds)) ?? { tool: "other" };
  }

  /** What the model should read of one new result. */
  filter(result: ToolResult, delivery?: Delivery): string {
    return this.decide(result, delivery).text ?? result.text;
  }

  /**
   * For a history that keeps the originals: what the model should read of each result in its next request.
   * A result gets the same text every time, which keeps the provider's cache valid.
   */
  filterAll(results: readonly ToolResult[], delivery?: Delivery): string[] {
    return results.map((result) => {
      const key = createHash("sha256").update(JSON.stringify(result)).digest("base64");
      const decision = this.decisions.get(key) ?? this.decide(result, delivery);
      this.decisions.set(key, decision);
      return decision.text ?? result.text;
    });
  }

  private decide(result: ToolResult, delivery: Delivery = {}): Decision {
    const { tool, command = "", input, text, exitCode = null, failed } = result;
    const numbered = this.options.numberedReads ?? PADDED_NUMBER.test(text);
    const call: Call = {
      runtime: "agent",
      session: this.session,
      cwd: undefined,
      optedIn: "safe",
      result: { tool, command, input, failed, stdout: text, exitCode, numbered },
      recoverCommand: this.recoveryTool.name,
      cannotRecover: delivery.canRecover === false,
      maxShownBytes: delivery.maxShownBytes,
    };
    const outcome = this.guarded(() => filterResult(call, this.services));
    if (outcome?.warning) this.warn(outcome.warning);
    return outcome?.kind === "replaced" ? { text: outcome.text } : {};
  }

  private guarded<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      this.warn(`A result passed through, because of a fault: ${messageOf(error)}`);
      return undefined;
    }
  }

  private warn(message: string): void {
    const { onWarning = (text) => process.emitWarning(text, "tof") } = this.options;
    bestEffort(() => onWarning(message));
  }
}

function configOf(settings: Options["settings"] = {}): LoadedConfig {
  const { data, error } = configFileSchema().safeParse(settings);
  if (!error) return configFrom(data);
  const keys = error.issues.flatMap((issue) =>
    issue.code === "unrecognized_keys" ? issue.keys.map((key) => [...issue.path, key]) : [issue.path],
  );
  throw new TypeError(
    `These of tof's settings are unknown or invalid: ${keys.map((path) => path.join(".")).join(", ")}`,
  );
}

import { createHash, randomUUID } from "node:crypto";
import {
  bestEffort,
  type Call,
  configFileSchema,
  configFrom,
  isDisabledBy,
  judge,
  type LoadedConfig,
  MemoryBreaker,
  messageOf,
  Conversation as Pipeline,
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
  /** The results that the text refers to. */
  targets?: string[];
}

interface Circumstances {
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
  private readonly pipeline: Pipeline;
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
    this.pipeline = new Pipeline({
      config: () => config,
      offSwitch: () => (isDisabledBy(process.env) ? "disabled" : undefined),
      store: { put: (...entry) => store.put(...entry), latest: () => [] },
      record: ({ kind = "shell", outcome, reason, profiles, bytesIn, bytesOut }) =>
        report({ kind, outcome, reason, profiles: profiles.map(({ name }) => name), bytesIn, bytesOut }),
      breaker: () => breaker,
      now: Date.now,
      newHandle,
      judge,
    });
  }

  /** A call in tof's terms, by the `kinds` option and the common names of tools and their arguments. */
  describe(call: ToolCall): ToolDescription {
    if (call.name === this.recoveryTool.name) return { tool: "other" };
    return this.guarded(() => describeCall(call, this.options.kinds)) ?? { tool: "other" };
  }

  /**
   * What the model should read of one new result.
   * @param context The earlier results that the model has now, oldest first, each with the text that it was shown.
   */
  filter(result: ToolResult, context?: readonly ToolResult[], circumstances?: Circumstances): string {
    return this.decide(result, context, circumstances).text ?? result.text;
  }

  /** After `filter`: the results here that refer to one which is no longer here. Put `fullText` in each one's place. */
  lostReferences(context: readonly ToolResult[]): { id: string; fullText: string }[] {
    return this.pipeline.lostReferences(context);
  }

  /**
   * For a history that keeps the originals: what the model should read of each result in its next request.
   * A result gets the same text every time, which keeps the provider's cache valid, unless what it refers to is gone.
   * @param firstNew The results before this one were in an earlier request, and so may be of any age.
   */
  filterAll(
    results: readonly ToolResult[],
    { firstNew = 0, ...circumstances }: Circumstances & { firstNew?: number } = {},
  ): string[] {
    const shown: ToolResult[] = [];
    const present = new Set<string>();
    for (const [at, original] of results.entries()) {
      // Some providers use a call's id again, and an application may edit an old result.
      const id = createHash("sha256").update(JSON.stringify(original)).digest("base64");
      const result = { ...original, id };
      let decision = this.decisions.get(id);
      if (!decision || decision.targets?.some((target) => !present.has(target))) {
        decision = this.decide(result, !decision && at >= firstNew ? shown : undefined, circumstances);
        this.decisions.set(id, decision);
      }
      shown.push({ ...result, text: decision.text ?? result.text });
      present.add(id);
    }
    return shown.map(({ text }) => text);
  }

  private decide(result: ToolResult, context?: readonly ToolResult[], circumstances: Circumstances = {}): Decision {
    const { id, tool, command = "", input, text, exitCode = null, failed } = result;
    const numbered = this.options.numberedReads ?? PADDED_NUMBER.test(text);
    const call: Call = {
      runtime: "agent",
      session: this.session,
      cwd: undefined,
      optedIn: "safe",
      result: { tool, command, input, failed, stdout: text, exitCode, numbered },
      // Without a context, this may be an old result, which must not count as having just arrived.
      id: context && id,
      context,
      recoverCommand: this.recoveryTool.name,
      cannotRecover: circumstances.canRecover === false,
      maxShownBytes: circumstances.maxShownBytes,
    };
    const outcome = this.guarded(() => this.pipeline.handle(call));
    if (outcome?.warning) this.warn(outcome.warning);
    return outcome?.kind === "replaced" ? { text: outcome.text, targets: outcome.targets } : {};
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

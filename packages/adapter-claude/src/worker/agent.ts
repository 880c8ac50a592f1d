import {
  Conversation,
  fileServices,
  type Host,
  RECOVER_COMMAND,
  reportToProbe,
  type TimedExchange,
} from "@tof/adapter-kit/hook";
import type { ContextEntry, ResultAnswer, ResultRequest } from "../protocol.ts";
import { rivalsOfProcess } from "../rivals/index.ts";
import { decodeResult } from "../tools/index.ts";
import { MAX_SHOWN_BYTES } from "../tools/shell.ts";

/** What the worker keeps of the main conversation, or of one subagent's. */
export class Agent {
  private readonly conversation: Conversation;
  /** The last request's context, so that the module need send each call only once. */
  private exchanges = new Map<string, TimedExchange>();

  constructor(private readonly host: Host) {
    this.conversation = new Conversation(fileServices(host));
  }

  answer(request: ResultRequest): ResultAnswer {
    const context = this.takeContext(request.context);
    const answers = request.texts.map((text) => this.filter(text, request, context));
    const texts = answers.map(({ text }) => text);
    return {
      texts: texts.some((text, at) => text !== request.texts[at]) ? texts : undefined,
      targets: answers.flatMap(({ targets }) => targets ?? []),
      warning: answers.find(({ warning }) => warning)?.warning,
    };
  }

  private takeContext(entries: readonly ContextEntry[]): TimedExchange[] {
    const context = entries.flatMap((entry) => exchangeOf(entry) ?? this.exchanges.get(entry.id) ?? []);
    this.exchanges = new Map(context.map((exchange) => [exchange.id, exchange]));
    return context;
  }

  private filter(
    text: string,
    { session, cwd, callId, call, filtersFailures, isOptedIn }: ResultRequest,
    context: TimedExchange[],
  ): { text: string; targets?: string[] | undefined; warning?: string | undefined } {
    const { result, cut, head = "", tail = "" } = decodeResult({ ...call, text });
    // The saved file holds the output as it was before any other hook or module could redact it.
    const mayBeRedacted = cut !== undefined && rivalsOfProcess(this.host, cwd).length > 0;
    const outcome = this.conversation.handle({
      runtime: "claude",
      session,
      cwd,
      id: callId,
      result,
      context,
      cut: mayBeRedacted ? { ...cut, readWhole: () => undefined } : cut,
      maxShownBytes: MAX_SHOWN_BYTES,
      recoverCommand: RECOVER_COMMAND,
      onlyObserved: call.name === "Bash" && call.isError && !filtersFailures,
      ...(isOptedIn && { optedIn: "safe" }),
    });
    reportToProbe(outcome, this.host);
    const { warning } = outcome;
    if (outcome.kind !== "replaced") return { text, warning };
    return { text: head + outcome.text + tail, targets: outcome.targets, warning };
  }
}

function exchangeOf({ id, time, call }: ContextEntry): TimedExchange | undefined {
  if (!call) return undefined;
  const { tool = "shell", command, input } = decodeResult(call).result;
  return { id, time, tool, command, input, text: call.text, failed: call.isError };
}

import { bestEffort } from "@tof/pipeline";
import { describeCall } from "./describe.ts";
import type { ChangeText, Format } from "./format.ts";
import { HistoryFilter } from "./history-filter.ts";
import { answerRecovery } from "./recovery-tool.ts";
import { retire } from "./retire.ts";
import type { Setup } from "./setup.ts";
import type { Retirement, RetireOptions, ToolResult } from "./types.ts";

/** Serves any number of chats whose messages have one format. Each call brings its chat's history. */
export class Chats<Message> {
  private readonly results: HistoryFilter;

  constructor(
    private readonly setup: Setup,
    private readonly format: Format<Message>,
  ) {
    this.results = new HistoryFilter(setup);
  }

  /** The messages as the model is to be sent them. */
  filter(messages: readonly Message[], canRecover: boolean): Message[] {
    const history: ToolResult[] = [];
    const filtered = this.mapResults(messages, (result, { isData }) => {
      history.push(result);
      return isData ? result.text : this.results.send(result, canRecover);
    });
    this.results.renew(history);
    return filtered;
  }

  recover(input: unknown, messages: readonly Message[]): string {
    return answerRecovery(input, this.setup, (handle) => this.results.find(handle, this.resultsIn(messages)));
  }

  retire(messages: readonly Message[], options: RetireOptions): Retirement<Message> {
    const { setup, format, results } = this;
    // First, so that a full store does not make room with this chat's earlier originals.
    bestEffort(() => results.renew(this.resultsIn(messages)));
    return retire(messages, options, { setup, format, results });
  }

  private resultsIn(messages: readonly Message[]): ToolResult[] {
    const history: ToolResult[] = [];
    this.mapResults(messages, (result) => {
      history.push(result);
      return result.text;
    });
    return history;
  }

  private mapResults(messages: readonly Message[], change: ChangeText): Message[] {
    return this.format.mapResults(messages, (call) => describeCall(call, this.setup), change);
  }
}

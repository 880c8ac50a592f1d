import { type Call, Conversation, type Exchange, type Outcome, type Services, type TimedExchange } from "@tof/pipeline";
import { applyReferences, type Outgoing } from "./references.ts";

/** One agent in a plugin's process: its conversation, and the results that its last request held. */
export class Agent {
  private readonly conversation: Conversation;
  private context: readonly TimedExchange[] | undefined;

  constructor(services: Services) {
    this.conversation = new Conversation(services);
  }

  prepareRequest(read: () => readonly Outgoing[]): void {
    // If reading fails, the older list must not pass for this request's.
    this.context = undefined;
    this.context = applyReferences(read());
  }

  handle(call: Call): { outcome: Outcome; targets: Exchange[] } {
    const context = this.contextFor(call);
    const outcome = this.conversation.handle({ ...call, context });
    const ids = (outcome.kind === "replaced" && outcome.targets) || [];
    return { outcome, targets: context?.filter(({ id }) => ids.includes(id)) ?? [] };
  }

  /** Some providers number their calls anew in each reply. Then an id names no result, and there are no references. */
  private contextFor({ id }: Call): readonly TimedExchange[] | undefined {
    if (id === undefined || !this.context) return undefined;
    const ids = [...this.context.map((exchange) => exchange.id), id];
    return new Set(ids).size === ids.length ? this.context : undefined;
  }
}

import { LRUCache } from "lru-cache";
import { fieldsOf, type JsonObject, stringOf } from "../read/json.ts";
import type { Update } from "../read/update.ts";
import type { Dialect } from "./dialect.ts";
import { AGENTS, DIALECTS } from "./index.ts";

const MAX_SESSIONS = 1000;

/** What is known of the agent behind one session. */
export interface Speaker {
  /** From the option or the `initialize` answer. No mark overrules it. */
  named: Dialect | undefined;
  /** From the latest mark in the session. */
  marked: Dialect | undefined;
}

export const markedBy = (update: Update): Dialect | undefined => DIALECTS.find((each) => each.recognises(update));

export class Speakers {
  private readonly chosen: Dialect | undefined;
  private introduced: Dialect | undefined;
  /** A call keeps its own speaker, so forgetting a session changes none that has begun. */
  private readonly sessions = new LRUCache<string, Speaker>({ max: MAX_SESSIONS });

  constructor(agent: string | undefined) {
    this.chosen = DIALECTS.find(({ name }) => name === agent);
    if (agent !== undefined && !this.chosen) {
      throw new RangeError(`unknown agent "${agent}"; choose from: ${AGENTS.join(", ")}`);
    }
  }

  /** An `initialize` answer starts a connection. A log can hold several, one after another. */
  introduce(answer: JsonObject): void {
    const { name, title } = fieldsOf(answer.agentInfo ?? answer.info);
    const words = `${stringOf(name)} ${stringOf(title)}`.toLowerCase();
    this.introduced = DIALECTS.find((dialect) => words.includes(dialect.name));
    this.sessions.clear();
  }

  of(sessionId: string): Speaker {
    let speaker = this.sessions.get(sessionId);
    if (!speaker) {
      speaker = { named: this.chosen ?? this.introduced, marked: undefined };
      this.sessions.set(sessionId, speaker);
    }
    return speaker;
  }
}

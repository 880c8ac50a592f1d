import { type DecodedResult, RECOVER_COMMAND, type ReadEvent } from "@tof/adapter-kit";
import type { Level, Rule } from "@tof/core";
import { bestEffort, type Call, Conversation, DeliveredContext, dryServices, type Examined } from "@tof/pipeline";
import { timeOf } from "./admission.ts";
import type { Projects } from "./projects.ts";
import { claims } from "./reach.ts";
import type { Runtime } from "./read.ts";

export const shownText = ({ outcome }: Examined): string | undefined =>
  outcome.kind === "replaced" ? outcome.text : undefined;

/** Takes one recorded conversation through the pipeline, as its hook would have. It stores nothing. */
export class Replay {
  folder: string | undefined;
  private now = 0;
  private readonly context = new DeliveredContext();
  private readonly conversation: Conversation;

  constructor(
    private readonly runtime: Runtime,
    private readonly projects: Projects,
  ) {
    const services = dryServices(
      (folder) => projects.configIn(folder),
      () => this.now,
    );
    this.conversation = new Conversation(services);
  }

  forget(ids: readonly string[] | undefined): void {
    const gone = new Set(ids);
    this.context.forget((id) => !ids || gone.has(id));
  }

  /** The levels share one context, which `deliver` fills. */
  atEachLevel(event: ReadEvent, decoded: DecodedResult): Record<Level, Examined> {
    this.now = timeOf(event) || this.now;
    const context = claims(this.runtime, "references") ? this.context.exchanges : undefined;
    const aggressive = this.examine(decoded, { level: "aggressive", id: event.id, context });
    // A level only chooses the profiles. Where none of `aggressive`'s own had a part, `normal` comes to the same.
    const { verdict } = aggressive;
    const differs = verdict && "profiles" in verdict && verdict.profiles?.some(({ level }) => level === "aggressive");
    const normal = differs ? this.examine(decoded, { level: "normal", id: event.id, context }) : aggressive;
    return { strict: this.examine(decoded, { level: "strict" }), normal, aggressive };
  }

  /** Without references, and with one more rule than the configuration has. */
  alone(decoded: DecodedResult, level: Level, rule?: Rule): Examined {
    if (!rule) return this.examine(decoded, { level });
    const { rules = [] } = bestEffort(() => this.projects.configIn(this.folder).config) ?? {};
    return this.examine(decoded, { level, settings: { rules: [...rules, rule] } });
  }

  /** Without references, and without these profiles. */
  without(decoded: DecodedResult, level: Level, names: readonly string[]): Examined {
    const { profiles } = bestEffort(() => this.projects.configIn(this.folder).config) ?? {};
    const switchedOff = Object.fromEntries(names.map((name) => [name, false]));
    return this.examine(decoded, { level, settings: { profiles: { ...profiles, ...switchedOff } } });
  }

  deliver({ id }: ReadEvent, { result }: DecodedResult, text: string): void {
    this.context.add(id, result, text, this.now);
  }

  private examine({ result, cut, maxShownBytes }: DecodedResult, more: Partial<Call>): Examined {
    return this.conversation.examine({
      runtime: this.runtime.name,
      session: "replay",
      cwd: this.folder,
      result,
      cut,
      maxShownBytes,
      recoverCommand: RECOVER_COMMAND,
      skipsMetrics: true,
      ...more,
    });
  }
}

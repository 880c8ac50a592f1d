import { type DecodedResult, RECOVER_COMMAND } from "@tof/adapter-kit";
import type { Level, Rule } from "@tof/core";
import { bestEffort, type Call, dryServices, filterResult, type Outcome, type Services } from "@tof/pipeline";
import type { Projects } from "./projects.ts";
import type { Runtime } from "./read.ts";

export const shownText = (outcome: Outcome): string | undefined =>
  outcome.kind === "replaced" ? outcome.text : undefined;

/** Takes one recorded conversation through the pipeline, as its hook would have. It stores nothing. */
export class Replay {
  folder: string | undefined;
  private readonly services: Services;

  constructor(
    private readonly runtime: Runtime,
    private readonly projects: Projects,
  ) {
    this.services = dryServices((folder) => projects.configIn(folder));
  }

  atEachLevel(decoded: DecodedResult): Record<Level, Outcome> {
    const aggressive = this.examine(decoded, { level: "aggressive" });
    // A level only chooses the profiles. Where none of `aggressive`'s own had a part, `normal` comes to the same.
    const { verdict } = aggressive;
    const differs = verdict && "profiles" in verdict && verdict.profiles?.some(({ level }) => level === "aggressive");
    const normal = differs ? this.examine(decoded, { level: "normal" }) : aggressive;
    return { strict: this.examine(decoded, { level: "strict" }), normal, aggressive };
  }

  /** With one more rule than the configuration has. */
  alone(decoded: DecodedResult, level: Level, rule?: Rule): Outcome {
    if (!rule) return this.examine(decoded, { level });
    const { rules = [] } = bestEffort(() => this.projects.configIn(this.folder).config) ?? {};
    return this.examine(decoded, { level, settings: { rules: [...rules, rule] } });
  }

  /** Without these profiles. */
  without(decoded: DecodedResult, level: Level, names: readonly string[]): Outcome {
    const { profiles } = bestEffort(() => this.projects.configIn(this.folder).config) ?? {};
    const switchedOff = Object.fromEntries(names.map((name) => [name, false]));
    return this.examine(decoded, { level, settings: { profiles: { ...profiles, ...switchedOff } } });
  }

  private examine({ result, cut, maxShownBytes }: DecodedResult, more: Partial<Call>): Outcome {
    return filterResult(
      {
        runtime: this.runtime.name,
        session: "replay",
        cwd: this.folder,
        result,
        cut,
        maxShownBytes,
        recoverCommand: RECOVER_COMMAND,
        skipsMetrics: true,
        ...more,
      },
      this.services,
    );
  }
}

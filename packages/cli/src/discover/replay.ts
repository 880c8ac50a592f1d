import { type DecodedResult, RECOVER_COMMAND } from "@tof/adapter-kit";
import type { Level, Rule } from "@tof/core/internal";
import { bestEffort, type Call, dryServices, filterResult, type Outcome, type Services } from "@tof/pipeline";
import type { Session } from "../transcripts/walk.ts";
import type { Projects } from "./projects.ts";

export const shownText = (outcome: Outcome): string | undefined =>
  outcome.kind === "replaced" ? outcome.text : undefined;

/** Takes one recorded conversation through the pipeline, as its hook would have. It stores nothing. */
export class Replay {
  private readonly services: Services;

  constructor(
    private readonly session: Readonly<Session>,
    private readonly projects: Projects,
  ) {
    this.services = dryServices((folder) => projects.configIn(folder));
  }

  /** @param rule One more than the configuration has. */
  at(level: Level, decoded: DecodedResult, rule?: Rule): Outcome {
    if (!rule) return this.examine(decoded, { level });
    const { rules = [] } = bestEffort(() => this.projects.configIn(this.session.folder).config) ?? {};
    return this.examine(decoded, { level, settings: { rules: [...rules, rule] } });
  }

  /** Without these profiles. */
  without(decoded: DecodedResult, level: Level, names: readonly string[]): Outcome {
    const { profiles } = bestEffort(() => this.projects.configIn(this.session.folder).config) ?? {};
    const switchedOff = Object.fromEntries(names.map((name) => [name, false]));
    return this.examine(decoded, { level, settings: { profiles: { ...profiles, ...switchedOff } } });
  }

  private examine({ result, cut, maxShownBytes, maxShownLines }: DecodedResult, more: Partial<Call>): Outcome {
    return filterResult(
      {
        runtime: this.session.runtime.name,
        session: "replay",
        cwd: this.session.folder,
        result,
        cut,
        maxShownBytes,
        maxShownLines,
        recoverCommand: RECOVER_COMMAND,
        skipsMetrics: true,
        ...more,
      },
      this.services,
    );
  }
}

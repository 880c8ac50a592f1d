import { classifyCommand, countLines, type Level, Lines, type ToolKind } from "@tof/core/internal";
import type { PassReason } from "@tof/pipeline";
import { type ClaimRow, claimRowsOf } from "./claims.ts";
import { examine, type InspectSettings } from "./examine.ts";
import { type ListedLine, listingOf } from "./listing.ts";
import { type RuleTrial, tryRule } from "./rules.ts";
import type { Subject } from "./subject.ts";

export interface Inspection {
  name: string;
  kind: ToolKind;
  command: string;
  exitCode: number | null;
  level: Level;
  outcome: "filtered" | "untouched";
  reason?: PassReason;
  detail?: string;
  profiles: string[];
  /** The profiles that filtered a stored original, where they are not those that would now. */
  formerProfiles?: string[];
  claims: ClaimRow[];
  /** The folder that is named once, and shortened in the paths below it. */
  root?: string | undefined;
  rules: RuleTrial[];
  before: { bytes: number; lines: number };
  after: { bytes: number; lines: number };
  listing(): ListedLine[];
}

export function inspect(subject: Subject, given: InspectSettings): Inspection {
  const { name, result, bytes, stored } = subject;
  const outcome = examine(subject, given);
  const { verdict } = outcome;
  const before = { bytes, lines: countLines(result.stdout) };
  const { profiles = [], plan, lines = new Lines(result.stdout) } = verdict && "plan" in verdict ? verdict : {};
  const filtered = outcome.kind === "replaced" ? outcome.verdict : undefined;
  const isAsBefore = stored?.profiles.join() === filtered?.profiles.map((profile) => profile.name).join();
  const { config } = given.loaded;
  const ground = {
    lines,
    plan,
    command: classifyCommand(result.command, config.commands),
    settings: { ...config, level: given.level },
  };
  return {
    name,
    kind: result.tool ?? "shell",
    command: result.command,
    exitCode: result.exitCode,
    level: given.level,
    outcome: filtered ? "filtered" : "untouched",
    ...(outcome.kind === "untouched" && { reason: outcome.reason, detail: outcome.detail }),
    profiles: profiles.map((profile) => `${profile.name}@${profile.version}`),
    ...(stored && !isAsBefore && { formerProfiles: stored.profiles }),
    claims: plan ? claimRowsOf(plan, lines) : [],
    root: filtered?.plan.root?.path,
    rules: result.tool === "read" ? [] : (config.rules ?? []).map((rule) => tryRule(rule, ground)),
    before,
    after: filtered ? { bytes: Buffer.byteLength(filtered.text), lines: countLines(filtered.text) } : before,
    listing: () =>
      outcome.kind === "untouched" && outcome.reason === "binary" ? [] : listingOf(result.stdout, filtered),
  };
}

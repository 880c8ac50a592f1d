import {
  type CommandFacts,
  type LineRange,
  type Lines,
  lineMatcher,
  type Plan,
  RULE_PREFIX,
  type Rule,
  type Settings,
  whyRuleIsSkipped,
} from "@tof/core/internal";
import { dropsOf } from "@tof/pipeline";

/** What one of the user's rules does to an output. */
export interface RuleTrial {
  name: string;
  /** Why it omits nothing, whatever it matches. */
  obstacle?: "switched-off" | "strict" | "held" | NonNullable<ReturnType<typeof whyRuleIsSkipped>> | undefined;
  /** How many lines its `omit` patterns match, and how many of those it takes. */
  matched: number;
  omitted: number;
  /** How many the gate keeps from it, and the first of them. */
  spared: number;
  sparedLines: { number: number; text: string }[];
  /** How many lines its `keep` patterns match. */
  kept: number;
}

export interface Ground {
  lines: Lines;
  /** Absent where the output was not read at all. */
  plan: Plan | undefined;
  command: CommandFacts;
  settings: Pick<Settings, "level" | "profiles">;
}

const SPARED_LINES_SHOWN = 20;

export function tryRule(rule: Rule, ground: Ground): RuleTrial {
  const { lines, plan } = ground;
  const profile = RULE_PREFIX + rule.name;
  const obstacle = obstacleOf(rule, ground);
  const spared = (plan?.spared ?? []).filter((range) => range.profile.name === profile).flatMap(linesIn);
  const sparedOnce = [...new Set(spared)].sort((a, b) => a - b);
  return {
    name: rule.name,
    obstacle,
    matched: countMatches(lines, rule.omit),
    omitted: plan ? countOmitted(profile, plan, lines) : 0,
    spared: sparedOnce.length,
    sparedLines: sparedOnce.slice(0, SPARED_LINES_SHOWN).map((line) => ({ number: line + 1, text: lines.whole(line) })),
    kept: whyRuleIsSkipped(rule, ground.command) === "other-command" ? 0 : countMatches(lines, rule.keep),
  };
}

function obstacleOf(rule: Rule, { plan, command, settings }: Ground): RuleTrial["obstacle"] {
  const ofCommand = whyRuleIsSkipped(rule, command);
  if (ofCommand) return ofCommand;
  if (settings.profiles[RULE_PREFIX + rule.name] === false) return "switched-off";
  if ((command.level ?? settings.level) === "strict") return "strict";
  return plan ? undefined : "held";
}

const linesIn = ({ from, to }: LineRange): number[] => Array.from({ length: to - from }, (_, at) => from + at);

function countMatches(lines: Lines, patterns: readonly string[] = []): number {
  const matches = lineMatcher(lines, patterns);
  let count = 0;
  for (let line = 0; line < lines.count; line++) if (matches(line)) count++;
  return count;
}

/** A rule takes a run of lines as one omission, and a scattered line as a cut of all its text. */
function countOmitted(profile: string, plan: Plan, lines: Lines): number {
  let count = 0;
  for (const drop of dropsOf(plan, lines)) {
    if (drop.profile === profile) count += lines.lineAt(drop.end - 1) - lines.lineAt(drop.start) + 1;
  }
  return count;
}

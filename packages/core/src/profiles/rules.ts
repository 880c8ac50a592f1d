/** Users' own rules. They are profiles like any other, and the gate trusts them no more. */
import type { Lines } from "../lines/lines.ts";
import { type CommandFacts, othersThatPrint, segmentsRunning } from "../model/command.ts";
import { omit } from "../model/edits.ts";
import { RULE_PREFIX } from "../model/markers.ts";
import type { Claim, Profile, ProfileInput } from "../model/profile.ts";
import type { Rule, Settings } from "../model/types.ts";
import { all, cutLine, runsOf } from "./shapes.ts";

/** Fewer adjacent lines do not pay for a marker of their own, and share one. */
const MIN_RUN = 4;

export function profileOfRule(rule: Rule): Profile {
  const reason = `rule ${rule.name}`;
  return {
    name: `${RULE_PREFIX}${rule.name}`,
    version: 1,
    level: "normal",
    *claim({ lines, command, isUnclaimed }: ProfileInput): Iterable<Claim> {
      if (!rule.omit?.length || whyRuleIsSkipped(rule, command)) return;
      const matches = lineMatcher(lines, rule.omit);
      const isEchoed = (line: number): boolean => lines.indent(line) >= 0 && command.text.includes(lines.whole(line));
      for (const { from, to } of runsOf(all(lines), (line) => matches(line) && !isEchoed(line) && isUnclaimed(line))) {
        if (to - from >= MIN_RUN) yield omit(from, to, "progress", reason);
        else for (let line = from; line < to; line++) yield cutLine(lines, line, "progress", reason);
      }
      // These go nowhere, but `tof inspect` then shows them as kept from the rule.
      for (const { from, to } of runsOf(all(lines), (line) => matches(line) && !isUnclaimed(line))) {
        yield omit(from, to, "progress", reason);
      }
    },
  };
}

/** Whether a line is one that a rule keeps from every profile; `undefined` if no rule keeps any. */
export function keptByRules(
  lines: Lines,
  command: CommandFacts,
  { rules = [] }: Settings,
): ((line: number) => boolean) | undefined {
  const patterns = rules.filter((rule) => appliesTo(rule, command)).flatMap(({ keep = [] }) => keep);
  return patterns.length > 0 ? lineMatcher(lines, patterns) : undefined;
}

/** Why a rule omits nothing from this command's output, if the command is the cause. */
export function whyRuleIsSkipped(rule: Rule, command: CommandFacts): "other-command" | "beside-others" | undefined {
  if (!appliesTo(rule, command)) return "other-command";
  return isBesideOthers(rule, command) ? "beside-others" : undefined;
}

const appliesTo = (rule: Rule, command: CommandFacts): boolean =>
  rule.command === undefined || segmentsRunning(command, rule.command).length > 0;

/** Nothing tells one program's lines from another's, unless the other only echoes words that stand in the command. */
function isBesideOthers(rule: Rule, command: CommandFacts): boolean {
  const others = rule.command === undefined ? [] : othersThatPrint(command, rule.command);
  const echoesPlainWords = others.every(({ prints }) => prints === "labels") && !/[$`%\\]/.test(command.text);
  return others.length > 0 && !echoesPlainWords;
}

/** Whether a line matches any of a rule's patterns. */
export function lineMatcher(lines: Lines, patterns: readonly string[]): (line: number) => boolean {
  const literals = patterns.map((pattern) => pattern.split("*"));
  return (line) => {
    const text = lines.whole(line);
    return literals.some((parts) => holdsInOrder(text, parts));
  };
}

/** The first part begins the text and the last ends it. Taking each other at its first place needs no backtracking. */
function holdsInOrder(text: string, parts: readonly string[]): boolean {
  const [first = "", last = ""] = [parts[0], parts.at(-1)];
  if (parts.length === 1) return text === first;
  if (!text.startsWith(first) || !text.endsWith(last)) return false;
  let at = first.length;
  for (const part of parts.slice(1, -1)) {
    const found = text.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return at <= text.length - last.length;
}

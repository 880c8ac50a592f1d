import { PROFILE_NAMES, RULE_PREFIX } from "@tof/core/internal";
import type { Config } from "@tof/pipeline";
import type { Step } from "../report/section.ts";
import type { Savings, Summary } from "../report/tally.ts";
import { count, tokens } from "../terminal/format.ts";

/** A profile or rule that has cost more than it saved. */
export interface Advice {
  profile: string;
  shortened: number;
  /** Results that the agent went back for, and the calls that it made for them. */
  undone: number;
  undoings: number;
  savedTokens: number;
  readBackTokens: number;
  command: string;
}

const LEAST_UNDONE = 3;
/** A further call sends the whole context once more, while a saved token is spared in every later request. */
const TOKENS_PER_CALL = 1000;

const costsMoreThanItSaves = ({ undone, recoveries, reruns, netTokens }: Savings): boolean =>
  undone >= LEAST_UNDONE && netTokens < TOKENS_PER_CALL * (recoveries + reruns);

const isRule = (name: string): boolean => name.startsWith(RULE_PREFIX);

/** @param tof How to run tof. */
export function adviceOn({ byProfile }: Summary, config: Config | undefined, tof: string): Advice[] {
  const canBeDisabled = (name: string): boolean =>
    (isRule(name) || PROFILE_NAMES.includes(name)) && config?.profiles[name] !== false;
  return byProfile
    .filter((profile) => costsMoreThanItSaves(profile) && canBeDisabled(profile.name))
    .map(({ name, shortened, undone, recoveries, reruns, savedTokens, readBackTokens }) => ({
      ...{ profile: name, shortened, undone, undoings: recoveries + reruns, savedTokens, readBackTokens },
      command: `${tof} config ${isRule(name) ? "list" : `set profiles.${name} false`}`,
    }));
}

export function stepOf({ profile, shortened, undone, undoings, savedTokens, readBackTokens, command }: Advice): Step {
  const remedy = isRule(profile) ? "Change or remove the rule, in the file that this names:" : "To disable it:";
  return {
    text: `The agent keeps undoing ${profile}: it went back for ${undone} of its ${count(shortened, "result")}. That took ${count(undoings, "call")} and ${tokens(readBackTokens)} tokens, against ${tokens(savedTokens)} saved. ${remedy}`,
    command,
  };
}

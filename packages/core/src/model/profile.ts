import type { Lines } from "../lines/lines.ts";
import type { CommandFacts } from "./command.ts";
import type { Edit, PrefixHoist } from "./edits.ts";
import type { Level, LineRange, Settings, ToolResult } from "./types.ts";

export interface ProfileInfo {
  name: string;
  /** Raised whenever the profile's output changes. */
  version: number;
  /** The most cautious level at which it runs. */
  level: Level;
}

/** Lines that must be shown. A profile can protect lines; it cannot exempt any from the gate. */
export interface Keep extends LineRange {
  /**
   * - `keep`: mandatory facts. No other profile gets them, and the gate checks that they are shown.
   * - `report`: a failure's report. It may lose exact repeats and dependencies' stack frames, nothing else.
   * - `quote`: a search's hits. They may be grouped or cut to a budget, and are never read as a tool's own words.
   */
  kind: "keep" | "report" | "quote";
}

/** A profile takes lines by proposing an edit to them, or by protecting them. */
export type Claim = Edit | Keep | PrefixHoist;

export interface ProfileInput {
  lines: Lines;
  command: CommandFacts;
  settings: Settings;
  result: ToolResult;
  /** The text is a log that the agent reads, and not what a command has just printed. */
  isLog?: boolean;
  /** No earlier profile has edited or protected the line, and it is a program's own output. */
  isUnclaimed(line: number): boolean;
  /** The same, but the line may also be part of a failure's report, which allows only a few kinds of edit. */
  isUnedited(line: number): boolean;
  /** The line is a search hit that no profile has edited. */
  isSearchHit(line: number): boolean;
  /** Edits to a budget would be granted: the level allows them, and nothing has failed. */
  mayBudget(): boolean;
}

/** Recognises one format by its content. It proposes edits and never writes text. */
export interface Profile extends ProfileInfo {
  /** The cheap check: unless one of these occurs somewhere in the output, the profile does not run. */
  cues?: readonly string[] | undefined;
  /** A closer look, for a format that its cues do not settle. It too must occur somewhere. */
  hint?: RegExp | undefined;
  /** It only regroups lines, which cannot make an output fit that is far too long. Such profiles come last. */
  onlyRegroups?: boolean | undefined;
  claim(input: ProfileInput): Iterable<Claim>;
}

export const mayApply = ({ cues, hint }: Pick<Profile, "cues" | "hint">, lines: Lines): boolean =>
  (!cues || lines.mentions(cues)) && (!hint || hint.test(lines.source));

export const keep = (from: number, to = from + 1): Keep => ({ kind: "keep", from, to });
export const report = (from: number, to = from + 1): Keep => ({ kind: "report", from, to });

export const isProtection = (claim: Claim): claim is Keep =>
  claim.kind === "keep" || claim.kind === "report" || claim.kind === "quote";

import { claimLines } from "./claim/claim.ts";
import type { ContextIndex } from "./context/context-index.ts";
import { findViolation } from "./gate/gate.ts";
import { checkWorth, savingsFloor } from "./gate/worth.ts";
import type { Lines } from "./lines/lines.ts";
import type { CommandFacts } from "./model/command.ts";
import { footerLine } from "./model/markers.ts";
import type { Profile, ProfileInfo } from "./model/profile.ts";
import { byteLength, countLines } from "./model/text.ts";
import { DEFAULT_SETTINGS, LEVELS, type Settings, type ToolResult } from "./model/types.ts";
import { type Plan, planEdits } from "./plan/plan.ts";
import { classifyCommand } from "./policy/classify-command.ts";
import { type Hold, holdOf, mayHaveFailed } from "./policy/policy.ts";
import { PROFILES } from "./profiles/index.ts";
import { findRegions } from "./regions/regions.ts";
import { render } from "./render/render.ts";
import { COLOUR, OVERWRITTEN, scan } from "./scan/scan.ts";

export interface FilterOptions {
  /** The command that will print the original. The caller must store the original before showing the text. */
  recoverCommand: string;
  settings?: Partial<Settings>;
  /** What the model would read without tof, where the runtime cuts long output itself. */
  wouldRead?: string | undefined;
  /** The most that the runtime shows of one result. For a longer original, the footer offers a part that fits. */
  maxShownBytes?: number | undefined;
  /** What the model has in its context now. Without it, there are no references. */
  context?: ContextIndex | undefined;
  /** In place of the built-in profiles. */
  profiles?: readonly Profile[] | undefined;
}

export interface Filtered {
  kind: "filtered";
  /** With markers and footer. */
  text: string;
  profiles: ProfileInfo[];
  plan: Plan;
  /** The text lacks nothing of the original and names no handle, so the original need not be stored. */
  isWhole?: boolean;
  /** The ids of the exchanges that the text refers to. */
  targets?: string[];
  /** What the plan's offsets index. */
  lines: Lines;
}

export type UntouchedReason = Hold | "no-noise" | "too-small" | "violation" | "exception";

export interface Untouched {
  kind: "untouched";
  reason: UntouchedReason;
  detail?: string;
  /** What was proposed, where it came to that. */
  profiles?: ProfileInfo[];
  plan?: Plan;
  lines?: Lines;
}

export type Verdict = Filtered | Untouched;

/** Shortens one result, or says why not. Pure, deterministic, and it does not throw. */
export function filter(result: ToolResult, options: FilterOptions): Verdict {
  try {
    const given = { ...DEFAULT_SETTINGS, ...options.settings };
    const command = classifyCommand(result.command, given.commands);
    const settings = { ...given, level: command.level ?? given.level };
    const { length } = result.stdout;
    const bytes = length > settings.maxInputBytes ? length : byteLength(result.stdout);
    const hold = holdOf(result, bytes, command, settings);
    return hold ? { kind: "untouched", reason: hold } : shorten(result, bytes, command, settings, options);
  } catch (error) {
    return { kind: "untouched", reason: "exception", detail: error instanceof Error ? error.message : String(error) };
  }
}

function shorten(
  result: ToolResult,
  bytes: number,
  command: CommandFacts,
  settings: Settings,
  options: FilterOptions,
): Verdict {
  const original = result.stdout;
  const wouldRead =
    options.wouldRead === undefined
      ? { text: original, bytes }
      : { text: options.wouldRead, bytes: byteLength(options.wouldRead) };
  const floor = savingsFloor(settings).bytes;
  if (wouldRead.bytes <= floor) {
    return {
      kind: "untouched",
      reason: "too-small",
      detail: `is no longer than the ${floor} bytes that it would have to save`,
    };
  }

  // The budget is all that sets `aggressive` apart.
  const level = settings.budgeted && settings.level === "normal" ? "aggressive" : settings.level;
  const runs = (profile: ProfileInfo): boolean =>
    settings.profiles[profile.name] !== false && LEVELS.indexOf(profile.level) <= LEVELS.indexOf(level);
  const { searchesFiles } = command;
  const { lines, applied } = scan(original, { colour: runs(COLOUR), overwritten: runs(OVERWRITTEN), searchesFiles });
  const claims = claimLines(
    (options.profiles ?? PROFILES).filter(runs),
    { lines, command, settings },
    findRegions(lines, command),
  );
  // Only boilerplate needs a success, so without any the text is not searched for signs of a failure.
  const needsSuccess = claims.some((claim) => "noise" in claim && claim.noise === "boilerplate");
  const failed = !needsSuccess || mayHaveFailed(result, lines.source);
  const plan = planEdits(lines, claims, failed);
  const profiles = [...new Set([...[...plan.edits, ...plan.prefixes].map(({ profile }) => profile), ...applied])];
  const mayAlterHeld = command.hold && (applied.length > 0 || plan.prefixes.length > 0);
  if (profiles.length === 0 || mayAlterHeld)
    return { kind: "untouched", reason: command.hold ?? "no-noise", plan, lines };

  const rendered = render(lines, plan);
  const violation = findViolation({ original, lines, plan, rendered, level, mayHaveFailed: failed });
  if (violation) return { kind: "untouched", reason: "violation", detail: violation, profiles, plan, lines };

  const text = withFooter(rendered, original, profiles, options);
  const shortfall = checkWorth(wouldRead, text, settings);
  if (shortfall) return { kind: "untouched", reason: "too-small", detail: shortfall, profiles, plan, lines };
  return { kind: "filtered", text, profiles, plan, lines };
}

function withFooter(rendered: string, original: string, profiles: ProfileInfo[], options: FilterOptions): string {
  const footer = footerLine({
    linesIn: countLines(original),
    linesOut: countLines(rendered),
    profiles,
    recoverCommand: options.recoverCommand,
    linesThatFit: linesThatFit(original, options.maxShownBytes),
  });
  return `${rendered}${rendered.endsWith("\n") ? "" : "\n"}${footer}${original.endsWith("\n") ? "\n" : ""}`;
}

function linesThatFit(original: string, maxBytes: number | undefined): number | undefined {
  if (maxBytes === undefined) return undefined;
  const { read } = new TextEncoder().encodeInto(original, new Uint8Array(Math.min(maxBytes, 3 * original.length)));
  if (read === original.length) return undefined;
  return Math.max(1, countLines(original.slice(0, original.lastIndexOf("\n", read - 1) + 1)));
}

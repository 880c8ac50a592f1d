/** Takes a result through the stages, in order. No stage imports another. */
import { claimLines } from "./claim/claim.ts";
import { findViolation } from "./gate/gate.ts";
import { checkWorth } from "./gate/worth.ts";
import { Lines } from "./lines/lines.ts";
import type { CommandFacts } from "./model/command.ts";
import { RULE_PREFIX } from "./model/markers.ts";
import type { Plan } from "./model/plan.ts";
import type { Profile, ProfileInfo } from "./model/profile.ts";
import type { Protection } from "./model/protection.ts";
import type { Region } from "./model/regions.ts";
import { LEVELS, type Level, type Settings, type ToolResult } from "./model/types.ts";
import { planOverlays, profilesOfOverlays } from "./overlays/overlays.ts";
import { planEdits } from "./plan/plan.ts";
import { PROFILES } from "./profiles/index.ts";
import { keptByRules, profileOfRule } from "./profiles/rules.ts";
import { protect } from "./protect/protect.ts";
import { findRegions } from "./regions/regions.ts";
import { withFooter } from "./render/footer.ts";
import { render } from "./render/render.ts";
import { COLOUR, hasControls, OVERWRITTEN, SCREENS, type Scan, type ScanOptions, scan } from "./scan/scan.ts";
import type { FilterOptions, Verdict } from "./verdict.ts";

export interface Subject {
  result: ToolResult;
  command: CommandFacts;
  settings: Settings;
  isLog?: boolean;
  /** Lines that no profile may touch, beside those that a user's rule keeps. */
  staysWhole?: (line: number) => boolean;
}

/** A plan that is not yet written or judged. */
export interface Draft {
  lines: Lines;
  /** Made on demand: of a text that is far too long, only an excerpt needs it. */
  plan(): Plan;
  protection: Protection;
  /** The scan's own profiles that changed something. */
  scanned: ProfileInfo[];
  /** The runtime could not show what the plan leaves, so it is not worth writing. */
  isFarTooLong: boolean;
}

/** How a draft is written and weighed, where that is not as usual. */
interface Terms {
  /** Why the text is not worth showing, if it is not. */
  checkText?: (text: string) => string | undefined;
  /** The runtime had cut the output before tof saw it. */
  isOfCutText?: boolean;
  /** A last marker, about the output as a whole. */
  closingMarker?: string | undefined;
}

const levelOf = ({ budgeted, level }: Settings): Level => (budgeted && level === "normal" ? "aggressive" : level);

export const isEnabledIn = (settings: Settings, profile: ProfileInfo): boolean =>
  settings.profiles[profile.name] !== false && LEVELS.indexOf(profile.level) <= LEVELS.indexOf(levelOf(settings));

export const namedInFooter = (used: ProfileInfo[], { level }: Settings): ProfileInfo[] =>
  used.filter(({ name }) => level === "strict" || name.startsWith(RULE_PREFIX));

export function draftOf(subject: Subject, options: FilterOptions): Draft {
  const { result, command, settings, isLog = false, staysWhole } = subject;
  const { recoverCommand, maxShownBytes } = options;
  const canRecover = recoverCommand !== undefined;
  const isEnabled = (profile: ProfileInfo): boolean => isEnabledIn(settings, profile);

  // Find out what each line is, and which must stay.
  const scanning = { colour: isEnabled(COLOUR), overwritten: canRecover && isEnabled(OVERWRITTEN) };
  const { lines, applied, regions } = readLines(subject, scanning);
  const byRules = keptByRules(lines, command, settings);
  const isKept = staysWhole ? (line: number) => staysWhole(line) || !!byRules?.(line) : byRules;
  const protection = protect({ result, lines, regions, isKept, level: levelOf(settings), canRecover, isLog });

  // Let the profiles propose edits, and make a plan of those that hold.
  const profiles = profilesFor(subject, options).filter(isEnabled);
  const { granted, spared, isFarTooLong } = claimLines(profiles, { lines, ...subject }, protection, maxShownBytes);
  const makePlan = (): Plan => {
    const edits = planEdits(lines, granted, protection);
    const isOverlaid = options.profiles || isLog || isFarTooLong ? () => false : isEnabled;
    const overlays = planOverlays({ lines, edits, protection, isEnabled: isOverlaid, ...subject });
    return { spared, ...edits, ...overlays };
  };
  let plan: Plan | undefined;
  return { lines, plan: () => (plan ??= makePlan()), protection, scanned: applied, isFarTooLong };
}

export function conclude(
  draft: Draft,
  { result, settings }: Subject,
  options: FilterOptions,
  terms: Terms = {},
): Verdict {
  if (draft.isFarTooLong) {
    return { kind: "untouched", reason: "too-large", detail: "would still be far more than the runtime shows" };
  }
  const { lines, protection, scanned } = draft;
  const plan = draft.plan();
  const { recoverCommand, maxShownBytes, wouldRead = result.stdout } = options;
  const { checkText, isOfCutText = false, closingMarker } = terms;
  const original = result.stdout;
  const used = [...new Set([...profilesOfEdits(plan), ...profilesOfOverlays(plan), ...scanned])];
  if (used.length === 0 && !closingMarker) return { kind: "untouched", reason: "no-noise", plan, lines };

  // Write the text. A read only loses line numbers, so it needs no footer.
  const isRead = result.tool === "read";
  const hasFooter = recoverCommand !== undefined && !isRead;
  const rendered = render(lines, plan, { hasFooter });
  const closed = closingMarker ? `${rendered}${rendered.endsWith("\n") ? "" : "\n"}${closingMarker}` : rendered;
  const named = namedInFooter(used, settings);
  const text = hasFooter ? withFooter(closed, original, named, { recoverCommand, maxShownBytes, isOfCutText }) : closed;

  // Is it worth it, and is it true? The first is much quicker to answer.
  const proposal = { profiles: used, plan, lines };
  const shortfall = checkText ? checkText(text) : checkWorth(wouldRead, text, settings, isRead);
  if (shortfall) return { kind: "untouched", reason: "too-small", detail: shortfall, ...proposal };
  const violation = findViolation({ original, lines, plan, rendered, protection });
  if (violation) return { kind: "untouched", reason: "violation", detail: violation, ...proposal };
  return { kind: "filtered", text, isWhole: !hasFooter, ...proposal };
}

/** Regions are found in the lines without their colours, and keep their own control characters. */
function readLines({ result, command }: Subject, scanning: ScanOptions): Scan & { regions: Region[] } {
  if (result.tool === "read") {
    const lines = new Lines(result.stdout);
    return { lines, applied: [], regions: [{ kind: "contents", from: 0, to: lines.count }] };
  }
  const uncoloured = scan(result.stdout, { ...scanning, overwritten: false });
  const regions = findRegions(uncoloured.lines, command, result);
  return { regions, ...(hasControls(result.stdout) ? scan(result.stdout, { regions, ...scanning }) : uncoloured) };
}

function profilesFor({ result, settings }: Subject, { profiles }: FilterOptions): readonly Profile[] {
  if (result.tool === "read") return [];
  return [...(settings.rules ?? []).map(profileOfRule), ...(profiles ?? [SCREENS, ...PROFILES])];
}

const profilesOfEdits = ({ edits, prefixes }: Plan): ProfileInfo[] =>
  [...edits, ...prefixes].map(({ profile }) => profile);

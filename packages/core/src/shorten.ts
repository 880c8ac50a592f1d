/** Takes a result through the stages, in order. They know nothing of each other. */
import { claimLines } from "./claim/claim.ts";
import { findViolation } from "./gate/gate.ts";
import { checkWorth } from "./gate/worth.ts";
import { type Overlays, overlay } from "./lay-over.ts";
import { Lines } from "./lines/lines.ts";
import type { CommandFacts } from "./model/command.ts";
import { RULE_PREFIX } from "./model/markers.ts";
import type { FullPlan } from "./model/plan.ts";
import type { Profile, ProfileInfo } from "./model/profile.ts";
import type { Region } from "./model/regions.ts";
import { LEVELS, type Settings, type ToolResult } from "./model/types.ts";
import { planEdits } from "./plan/plan.ts";
import { PROFILES } from "./profiles/index.ts";
import { keptByRules, profileOfRule } from "./profiles/rules.ts";
import { protect } from "./protect/protect.ts";
import { findRegions } from "./regions/regions.ts";
import { withFooter } from "./render/footer.ts";
import { render } from "./render/render.ts";
import { COLOUR, hasControls, OVERWRITTEN, type Scan, scan, screensOf } from "./scan/scan.ts";
import type { FilterOptions, Verdict } from "./verdict.ts";

export interface Subject {
  result: ToolResult;
  command: CommandFacts;
  settings: Settings;
}

type Runs = (profile: ProfileInfo) => boolean;

export function shorten(subject: Subject, options: FilterOptions): Verdict {
  const { result, command, settings } = subject;
  const original = result.stdout;
  // The budget is all that sets `aggressive` apart.
  const level = settings.budgeted && settings.level === "normal" ? "aggressive" : settings.level;
  const runs: Runs = (profile) =>
    settings.profiles[profile.name] !== false && LEVELS.indexOf(profile.level) <= LEVELS.indexOf(level);

  const { lines, applied, regions } = readLines(subject, runs);
  const protection = protect({
    result,
    lines,
    regions,
    isKept: keptByRules(lines, command, settings),
    level,
  });
  const profiles = profilesFor(subject, options).filter(runs);
  const { granted, spared } = claimLines(profiles, { lines, command, settings, result }, protection);
  const edits = planEdits(lines, granted, protection);
  const overlays = overlay({
    ...subject,
    lines,
    edits,
    protection,
    context: options.context,
    runs: options.profiles ? () => false : runs,
  });
  const plan: FullPlan = { ...edits, ...overlays.plan, spared };
  const used = usedProfiles(plan, overlays, applied);
  if (used.length === 0) return { kind: "untouched", reason: "no-noise", plan, lines };

  const proposal = { profiles: used, plan, lines };
  const rendered = render(lines, plan);
  const context = options.context?.exchanges ?? [];
  const violation = findViolation({ original, lines, plan, rendered, protection, context });
  if (violation) return { kind: "untouched", reason: "violation", detail: violation, ...proposal };

  const isWhole = result.tool === "read" && plan.references.length === 0;
  const named = used.filter(({ name }) => level === "strict" || name.startsWith(RULE_PREFIX));
  const text = isWhole ? rendered : withFooter(rendered, original, named, options);
  const shortfall = checkWorth(options.wouldRead ?? original, text, settings, isWhole);
  if (shortfall) return { kind: "untouched", reason: "too-small", detail: shortfall, ...proposal };
  const targets = [...new Set(plan.references.map(({ target }) => target))];
  return { kind: "filtered", text, isWhole, targets, ...proposal };
}

/** Regions are found in the lines without their colours, and keep their own control characters. */
function readLines({ result, command }: Subject, runs: Runs): Scan & { regions: Region[] } {
  if (result.tool === "read") {
    const lines = new Lines(result.stdout);
    return { lines, applied: [], regions: [{ kind: "contents", from: 0, to: lines.count }] };
  }
  const options = { colour: runs(COLOUR), overwritten: runs(OVERWRITTEN) };
  const uncoloured = scan(result.stdout, { ...options, overwritten: false });
  const regions = findRegions(uncoloured.lines, command, result.tool);
  return { ...(hasControls(result.stdout) ? scan(result.stdout, { ...options, regions }) : uncoloured), regions };
}

function profilesFor({ result, settings }: Subject, { profiles }: FilterOptions): readonly Profile[] {
  if (result.tool === "read") return [];
  return [...(settings.rules ?? []).map(profileOfRule), ...(profiles ?? [screensOf(result.stdout), ...PROFILES])];
}

function usedProfiles({ edits, prefixes }: FullPlan, overlays: Overlays, scanned: ProfileInfo[]): ProfileInfo[] {
  return [...new Set([...[...edits, ...prefixes].map(({ profile }) => profile), ...overlays.applied, ...scanned])];
}

import { type Claim, countLines, type Level, type Plan, type Settings } from "@tof/core";
import { judge, type PassReason } from "@tof/pipeline";
import { whatOf } from "../report/drops.ts";
import { PLACEHOLDER_RECOVER_COMMAND } from "../report/footer.ts";
import { type ListedLine, listingOf } from "./listing.ts";
import type { Subject } from "./subject.ts";

interface ClaimRow {
  profile: string;
  kind: Claim["kind"];
  firstLine: number;
  lastLine: number;
  what: string;
}

export interface Inspection {
  name: string;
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
  before: { bytes: number; lines: number };
  after: { bytes: number; lines: number };
  listing(): ListedLine[];
}

export function inspect({ name, result, bytes, stored }: Subject, settings: Settings): Inspection {
  const verdict = judge(result, { settings, recoverCommand: PLACEHOLDER_RECOVER_COMMAND });
  const before = { bytes, lines: countLines(result.stdout) };
  const { profiles = [], plan } = "plan" in verdict ? verdict : {};
  const filtered = verdict.kind === "filtered" ? verdict : undefined;
  const isAsBefore = stored?.profiles.join() === filtered?.profiles.map((profile) => profile.name).join();
  return {
    name,
    command: result.command,
    exitCode: result.exitCode,
    level: settings.level,
    outcome: verdict.kind,
    ...(verdict.kind === "untouched" && { reason: verdict.reason, detail: verdict.detail }),
    profiles: profiles.map((profile) => `${profile.name}@${profile.version}`),
    ...(stored && !isAsBefore && { formerProfiles: stored.profiles }),
    claims: plan ? rowsOf(plan) : [],
    before,
    after: filtered ? { bytes: Buffer.byteLength(filtered.text), lines: countLines(filtered.text) } : before,
    listing: () =>
      verdict.kind === "untouched" && verdict.reason === "binary" ? [] : listingOf(result.stdout, filtered),
  };
}

/** One row for each run of adjacent claims that are alike. */
function rowsOf({ edits, prefixes, protections }: Plan): ClaimRow[] {
  const rows: ClaimRow[] = [];
  for (const claim of [...edits, ...prefixes, ...protections].sort((a, b) => a.from - b.from)) {
    const kind = claim.kind === "report" || claim.kind === "quote" ? "keep" : claim.kind;
    const [profile, what, last] = [claim.profile.name, whatOf(claim), rows.at(-1)];
    if (last?.kind === kind && last.what === what && last.profile === profile && last.lastLine === claim.from)
      last.lastLine = claim.to;
    else rows.push({ profile, kind, firstLine: claim.from + 1, lastLine: claim.to, what });
  }
  return rows;
}

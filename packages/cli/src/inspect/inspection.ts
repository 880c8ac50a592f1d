import { type Claim, countLines, type Level, type Plan, type ToolKind } from "@tof/core";
import type { PassReason } from "@tof/pipeline";
import { whatOf } from "../report/drops.ts";
import { type Circumstances, examine } from "./examine.ts";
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
  before: { bytes: number; lines: number };
  after: { bytes: number; lines: number };
  listing(): ListedLine[];
}

export function inspect(subject: Subject, circumstances: Circumstances): Inspection {
  const { name, result, bytes, stored } = subject;
  const { outcome, verdict } = examine(subject, circumstances);
  const before = { bytes, lines: countLines(result.stdout) };
  const { profiles = [], plan } = verdict && "plan" in verdict ? verdict : {};
  const filtered = outcome.kind === "replaced" && verdict?.kind === "filtered" ? verdict : undefined;
  const isAsBefore = stored?.profiles.join() === filtered?.profiles.map((profile) => profile.name).join();
  return {
    name,
    kind: result.tool ?? "shell",
    command: result.command,
    exitCode: result.exitCode,
    level: circumstances.level,
    outcome: filtered ? "filtered" : "untouched",
    ...(outcome.kind === "untouched" && { reason: outcome.reason, detail: outcome.detail }),
    profiles: profiles.map((profile) => `${profile.name}@${profile.version}`),
    ...(stored && !isAsBefore && { formerProfiles: stored.profiles }),
    claims: plan ? rowsOf(plan) : [],
    before,
    after: filtered ? { bytes: Buffer.byteLength(filtered.text), lines: countLines(filtered.text) } : before,
    listing: () =>
      outcome.kind === "untouched" && outcome.reason === "binary" ? [] : listingOf(result.stdout, filtered),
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

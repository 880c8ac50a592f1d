import type { LineRange, Lines, Plan } from "@tof/core/internal";
import { NUMBERS, type Reason, ROOT, whatOf } from "@tof/pipeline";

export interface ClaimRow extends Reason {
  firstLine: number;
  lastLine: number;
}

const oneLine = (line: number): LineRange => ({ from: line, to: line + 1 });

/** One row for each run of adjacent claims that are alike. */
export function claimRowsOf(plan: Plan, lines: Lines): ClaimRow[] {
  const rows: ClaimRow[] = [];
  for (const { profile, kind, what, from, to } of claimsOf(plan, lines).sort((a, b) => a.from - b.from)) {
    const last = rows.at(-1);
    if (last?.kind === kind && last.what === what && last.profile === profile && last.lastLine === from)
      last.lastLine = to;
    else rows.push({ profile, kind, firstLine: from + 1, lastLine: to, what });
  }
  return rows;
}

function claimsOf(plan: Plan, lines: Lines): (Reason & LineRange)[] {
  const { edits, prefixes, protections, numbers = [], root } = plan;
  const numberStarts = numbers.filter((_, at) => at % 2 === 0);
  return [
    ...[...edits, ...prefixes, ...protections].map((claim) => ({
      profile: claim.profile.name,
      kind: claim.kind === "report" || claim.kind === "quote" ? ("keep" as const) : claim.kind,
      what: whatOf(claim),
      from: claim.from,
      to: claim.to,
    })),
    ...numberStarts.map((start) => ({ ...NUMBERS, ...oneLine(lines.lineAt(start)) })),
    ...[...(root?.offsets.keys() ?? [])].map((line) => ({ ...ROOT, ...oneLine(line) })),
  ];
}

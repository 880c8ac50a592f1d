import { ROOT_SIGN } from "@tof/core/internal";
import { NUMBERS, type Reason } from "@tof/pipeline";
import { Groups } from "../report/groups.ts";
import type { Section } from "../report/section.ts";
import { explain } from "../terminal/explanations.ts";
import { count, figure, percent, size } from "../terminal/format.ts";
import { describeRules } from "./describe-rules.ts";
import type { Inspection } from "./inspection.ts";
import { type ListedLine, MAX_LISTED_LINES } from "./listing.ts";

export const extentOf = ({ lines, bytes }: Inspection["before"]): string => `${count(lines, "line")}, ${size(bytes)}`;

export const originOf = ({ kind, exitCode, level }: Inspection): string =>
  `${kind === "shell" ? `exit code ${exitCode ?? "unknown"}` : `from the ${kind} tool`}, level ${level}`;

export const describeEdits = (inspection: Inspection, listing: readonly ListedLine[]): Section[] => [
  ...describeDrops(inspection, listing),
  ...describeRules(inspection),
];

function describeDrops(inspection: Inspection, listing: readonly ListedLine[]): Section[] {
  const groups = new Groups<{ reason?: Reason; lines: number }>(() => ({ lines: 0 }));
  for (const { reason } of listing) {
    if (!reason) continue;
    const group = groups.of(`${reason.profile} ${reason.kind} ${reason.what}`);
    group.reason = reason;
    group.lines++;
  }
  const rows = groups
    .ranked(({ lines }) => lines)
    .flatMap(({ reason, lines }) =>
      reason ? { cells: [reason.profile, reason.kind, reason.what, figure(lines)], share: lines / listing.length } : [],
    );
  const table = { columns: ["profile", "edit", "what", "lines"], labels: 3, rows };
  return rows.length > 0 ? [{ heading: "Dropped", table, notes: whatStandsInstead(inspection) }] : [];
}

/** These edits lose nothing, which a listing of what goes cannot show. */
function whatStandsInstead({ claims, root }: Inspection): string[] {
  const notes: string[] = [];
  if (claims.some(({ kind }) => kind === NUMBERS.kind))
    notes.push("Every tenth line keeps its number, and so do those beside a break. The file's text does not change.");
  if (root) notes.push(`The folder ${root} is named once, and ${ROOT_SIGN} stands for it in each path.`);
  return notes;
}

export function describeVerdict({ reason, detail, before, after, formerProfiles, command, kind }: Inspection): Section {
  const notes = [
    ...(formerProfiles
      ? [`At the time it was shortened by ${formerProfiles.join(", ")}. This is what tof's filter would do now.`]
      : []),
    ...(kind === "shell" && command === "" && !formerProfiles
      ? ["--command, --exit-code and --tool may change the verdict."]
      : []),
    ...(before.lines > MAX_LISTED_LINES
      ? [
          `Only the first ${figure(MAX_LISTED_LINES)} lines are listed and counted above. The verdict is on all of them.`,
        ]
      : []),
  ];
  if (reason)
    return { heading: "Passes through", text: [`Nothing is dropped, because ${explain(reason, detail)}.`], notes };
  return {
    heading: "The gate agrees",
    text: [
      "No error or total is dropped, and nothing is invented.",
      `The model reads ${extentOf(after)} with tof's own lines: ${percent(before.bytes - after.bytes, before.bytes)} fewer bytes.`,
    ],
    notes,
  };
}

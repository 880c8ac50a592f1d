import { RULE_PREFIX } from "@tof/core/internal";
import { sum } from "../report/groups.ts";
import type { Section, Table } from "../report/section.ts";
import { briefReason } from "../terminal/explanations.ts";
import { count, figure, percent, shortSize, size } from "../terminal/format.ts";
import type { Named, Savings, Summary } from "./summarise.ts";

export interface Advice {
  profile: string;
  shortened: number;
  undoings: number;
  command: string;
}

const sectionIf = (isWanted: boolean, section: Section): Section[] => (isWanted ? [section] : []);

export function describeFiltered(summary: Summary, daysShown: number): Section[] {
  const { byDay, byKind, byRuntime, byTool, passedThrough } = summary;
  const byProfile = summary.byProfile.filter(({ name }) => !name.startsWith(RULE_PREFIX));
  const byRule = summary.byProfile
    .filter(({ name }) => name.startsWith(RULE_PREFIX))
    .map((rule) => ({ ...rule, name: rule.name.slice(RULE_PREFIX.length) }));
  return [
    { heading: "Saved", text: headline(summary) },
    {
      heading: "By day",
      table: savingsTable("day", byDay.slice(0, daysShown).reverse(), "net saved"),
      notes: byDay.length > daysShown ? [`The latest ${daysShown} of ${byDay.length} days; --json has all.`] : [],
    },
    { heading: "By kind", table: savingsTable("kind", byKind, "net saved") },
    { heading: "By runtime", table: savingsTable("runtime", byRuntime, "net saved") },
    ...sectionIf(byTool.length > 0, { heading: "By MCP tool", table: savingsTable("tool", byTool, "net saved") }),
    ...sectionIf(byProfile.length > 0, {
      heading: "By profile",
      table: profileTable("profile", byProfile),
      notes: ["Where several profiles shortened one result, they share its bytes equally."],
    }),
    ...sectionIf(byRule.length > 0, { heading: "By rule", table: profileTable("rule", byRule) }),
    ...sectionIf(passedThrough.length > 0, { heading: "Passed through", table: reasonTable(summary) }),
  ];
}

export function describeObserved(summary: Summary, daysShown: number): Section[] {
  const { total, byDay, byKind, byRuntime, byProfile, passedThrough } = summary;
  const column = "would save";
  const profileRows = byProfile.map(({ name, shortened, savedBytes }) => ({
    cells: [name, figure(shortened), shortSize(savedBytes)],
    bar: savedBytes,
  }));
  return [
    {
      heading: "Observed only",
      text: [
        `In observe mode the model read every byte, so nothing here was saved. Filtering would have shortened ${figure(total.shortened)} of ${count(total.results, "result")}, by ${size(total.savedBytes)}: ${percent(total.savedBytes, total.bytes)} of their ${size(total.bytes)}.`,
      ],
      table: savingsTable("runtime", byRuntime, column),
    },
    { heading: "Observed, by day", table: savingsTable("day", byDay.slice(0, daysShown).reverse(), column) },
    { heading: "Observed, by kind", table: savingsTable("kind", byKind, column) },
    ...sectionIf(byProfile.length > 0, {
      heading: "Observed, by profile",
      table: { columns: ["profile", "results", column], rows: profileRows },
    }),
    ...sectionIf(passedThrough.length > 0, { heading: "Observed, would pass through", table: reasonTable(summary) }),
  ];
}

export const describeAdvice = ({ profile, shortened, undoings, command }: Advice): Section => ({
  heading: `The agent keeps undoing ${profile}`,
  text: [
    `It went back for the original ${count(undoings, "time")}, for ${count(shortened, "result")} that it shortened. ${profile.startsWith(RULE_PREFIX) ? "Change or remove the rule, in the file that this names:" : "To disable the profile:"}`,
  ],
  commands: [command],
});

function headline({ total, shellOnly }: Summary): string[] {
  const { results, bytes, shortened, savedBytes, recoveries, reruns, unseenBytes } = total;
  const direction = total.netBytes < 0 ? "more" : "less";
  const undoings = `${figure(recoveries)} ${recoveries === 1 ? "recovery" : "recoveries"} and ${count(reruns, "re-run")}`;
  return [
    `The model read ${percent(Math.abs(total.netBytes), bytes)} ${direction} of all the tool output that reached tof: ${size(Math.abs(total.netBytes))} of ${size(bytes)}.`,
    `tof shortened ${figure(shortened)} of ${count(results, "result")}, by ${size(savedBytes)}.`,
    recoveries + reruns > 0
      ? `The agent read ${size(total.readBackBytes)} back in ${undoings}; that is subtracted.`
      : "The agent never went back for an original.",
    ...(unseenBytes > 0
      ? [
          `Recoveries printed ${size(unseenBytes)} more that tof did not see reach the model, as when they are piped to tail; that is not subtracted.`,
        ]
      : []),
    ...(shellOnly.length > 0
      ? [
          `tof has seen only shell output from ${shellOnly.map((name) => `"${name}"`).join(", ")}. Of all tool output there, it saved a smaller share.`,
        ]
      : []),
  ];
}

function savingsTable(label: string, groups: readonly Named<Savings>[], saved: string): Table {
  return {
    columns: [label, "results", "shortened", "output", saved, "share"],
    rows: groups.map(({ name, results, shortened, bytes, netBytes }) => ({
      cells: [
        name,
        figure(results),
        figure(shortened),
        shortSize(bytes),
        shortSize(netBytes),
        percent(netBytes, bytes),
      ],
      bar: netBytes,
    })),
  };
}

function profileTable(label: string, profiles: readonly Named<Savings>[]): Table {
  return {
    columns: [label, "results", "recovered", "re-run", "read back", "net saved"],
    rows: profiles.map(({ name, shortened, recoveries, reruns, readBackBytes, netBytes }) => ({
      cells: [name, ...[shortened, recoveries, reruns].map(figure), shortSize(readBackBytes), shortSize(netBytes)],
      bar: netBytes,
    })),
  };
}

function reasonTable({ passedThrough }: Summary): Table {
  const all = sum(passedThrough, ({ bytes }) => bytes);
  return {
    columns: ["reason", "results", "output", "of these"],
    rows: passedThrough.map(({ name, results, bytes }) => ({
      cells: [briefReason(name), figure(results), shortSize(bytes), percent(bytes, all)],
      bar: bytes,
    })),
  };
}

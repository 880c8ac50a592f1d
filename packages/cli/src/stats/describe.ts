import { sum } from "../report/groups.ts";
import type { Section, Table } from "../report/section.ts";
import { briefReason } from "../terminal/explanations.ts";
import { count, figure, percent, shortSize, size } from "../terminal/format.ts";
import type { Named, Savings, Summary } from "./summarise.ts";

const DAYS_SHOWN = 14;

export interface Advice {
  profile: string;
  shortened: number;
  undoings: number;
  command: string;
}

const sectionIf = (isWanted: boolean, section: Section): Section[] => (isWanted ? [section] : []);

export function describeFiltered(summary: Summary): Section[] {
  const { total, byDay, byRuntime, byTool, byProfile, passedThrough } = summary;
  return [
    { heading: "Saved", text: headline(total) },
    {
      heading: "By day",
      table: savingsTable("day", byDay.slice(0, DAYS_SHOWN).reverse(), "net saved"),
      notes: byDay.length > DAYS_SHOWN ? [`The latest ${DAYS_SHOWN} of ${byDay.length} days; --json has all.`] : [],
    },
    { heading: "By runtime", table: savingsTable("runtime", byRuntime, "net saved") },
    ...sectionIf(byTool.length > 0, { heading: "By MCP tool", table: savingsTable("tool", byTool, "net saved") }),
    ...sectionIf(byProfile.length > 0, {
      heading: "By profile",
      table: profileTable(byProfile),
      notes: ["Where several profiles shortened one result, they share its bytes equally."],
    }),
    ...sectionIf(passedThrough.length > 0, { heading: "Passed through", table: reasonTable(summary) }),
  ];
}

export function describeObserved(summary: Summary): Section[] {
  const { total, byDay, byRuntime, byProfile, passedThrough } = summary;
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
    { heading: "Observed, by day", table: savingsTable("day", byDay.slice(0, DAYS_SHOWN).reverse(), column) },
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
    `It went back for the original ${count(undoings, "time")}, for ${count(shortened, "result")} that this profile shortened. To disable the profile:`,
  ],
  commands: [command],
});

function headline({ results, bytes, shortened, savedBytes, recoveries, reruns, ...total }: Savings): string[] {
  const net = `${size(Math.abs(total.netBytes))} ${total.netBytes < 0 ? "more" : "less"}`;
  const undoings = `${figure(recoveries)} ${recoveries === 1 ? "recovery" : "recoveries"} and ${count(reruns, "re-run")}`;
  return [
    `The model read ${net}: ${percent(Math.abs(total.netBytes), bytes)} of the ${size(bytes)} that reached tof.`,
    `tof shortened ${figure(shortened)} of ${count(results, "result")}, by ${size(savedBytes)}.`,
    recoveries + reruns > 0
      ? `The agent read ${size(total.readBackBytes)} back in ${undoings}; that is subtracted.`
      : "The agent never went back for an original.",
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

function profileTable(profiles: readonly Named<Savings>[]): Table {
  return {
    columns: ["profile", "results", "recovered", "re-run", "read back", "net saved"],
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

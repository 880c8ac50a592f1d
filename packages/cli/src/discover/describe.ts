import { LEVELS } from "@tof/core/internal";
import type { Paths } from "@tof/pipeline";
import { MAX_LINE_MIB } from "../input/lines.ts";
import type { Amount } from "../report/groups.ts";
import type { Section, Table } from "../report/section.ts";
import { period } from "../report/time.ts";
import { briefReason } from "../terminal/explanations.ts";
import { count, figure, percent, shortPath, shortSize, size } from "../terminal/format.ts";
import type { Findings, Skipped } from "./findings.ts";
import { CALLS_WATCHED } from "./session.ts";

const PROFILES_SHOWN = 12;
const KINDS_SHOWN = 8;
const UNREAD_FILES_SHOWN = 5;

const withRows = (section: Section & { table: Table }): Section[] => (section.table.rows.length > 0 ? [section] : []);

/** Two significant digits, since more would claim too much. */
const roughly = (n: number): string => (n === 0 ? "0" : `≈ ${figure(Number(n.toPrecision(2)))}`);

export function describeScope({ files, from, to, toolOutput, saved, level }: Findings): string[] {
  const results = `${count(toolOutput.results, "tool result")} (${size(toolOutput.bytes)})`;
  return [
    `At ${level}, tof would have saved ${percent(saved[level].bytes, toolOutput.bytes)} of all tool output.`,
    `It replayed ${count(files, "transcript")}${from && to ? ` ${period(from, to)}` : ""}: ${results}.`,
  ];
}

export function describeSavings({ saved, toolOutput, level: chosen, outOfReach }: Findings): Section {
  const rows = LEVELS.map((level) => {
    const { results, bytes } = saved[level];
    const label = level === chosen ? `${level} ◂` : level;
    return { cells: [label, percent(bytes, toolOutput.bytes), shortSize(bytes), figure(results)], bar: bytes };
  });
  return {
    heading: "What tof would have saved",
    table: { columns: ["level", "of all output", "saved", "results"], rows },
    notes: [
      `Shares of bytes, after markers and footers and before any recovery.${outOfReach.length > 0 ? " Only what the runtime lets a hook replace is counted as saved." : ""}`,
    ],
  };
}

export function describeDetails(findings: Findings, paths: Paths): Section[] {
  const { level, toolOutput } = findings;
  const shareTable = (label: string, groups: readonly (Amount & { name: string })[]): Table => ({
    columns: [label, "results", "output", "of all"],
    rows: groups.slice(0, KINDS_SHOWN).map(({ name, results, bytes }) => ({
      cells: [name, figure(results), shortSize(bytes), percent(bytes, toolOutput.bytes)],
      bar: bytes,
    })),
  });
  const heldBack = findings.heldBack.map((group) => ({ ...group, name: briefReason(group.name) }));
  return [
    kindSection(findings),
    ...(findings.byRuntime.length > 1 ? [runtimeSection(findings)] : []),
    ...withRows(profileSection(findings)),
    ...withRows(outOfReachSection(findings)),
    ...withRows({
      heading: `Largest output that no profile handles, at ${level}`,
      table: shareTable("from", findings.unhandled),
    }),
    ...withRows({ heading: "Left alone", table: shareTable("reason", heldBack) }),
    ...withRows(estimateSection(findings)),
    ...withRows(usageSection(findings)),
    ...describeSkipped(findings.skipped, paths),
  ];
}

function kindSection({ byKind, toolOutput, level }: Findings): Section {
  const rows = byKind.map(({ name, bytes, saved }) => {
    const savedBytes = saved[level].bytes;
    const output = [shortSize(bytes), percent(bytes, toolOutput.bytes)];
    return { cells: [name, ...output, shortSize(savedBytes), percent(savedBytes, bytes)], bar: savedBytes };
  });
  return {
    heading: `By kind of result, at ${level}`,
    table: { columns: ["kind", "output", "of all", "saved", "of its own"], rows },
  };
}

function runtimeSection({ byRuntime, level }: Findings): Section {
  const rows = byRuntime.map(({ title, toolOutput, saved }) => {
    const { bytes } = saved[level];
    return {
      cells: [title, shortSize(toolOutput.bytes), shortSize(bytes), percent(bytes, toolOutput.bytes)],
      bar: bytes,
    };
  });
  return {
    heading: `By runtime, at ${level}`,
    table: { columns: ["runtime", "output", "saved", "of its own"], rows },
  };
}

function profileSection({ byProfile, level }: Findings): Section & { table: Table } {
  // A profile that runs only at another level may be that level's largest.
  const isShown = (at: number): boolean =>
    at < PROFILES_SHOWN ||
    LEVELS.some((each) => byProfile.every((other) => other[each].bytes <= (byProfile[at]?.[each].bytes || -1)));
  const shown = byProfile.filter((_, at) => isShown(at));
  const rows = shown.map((profile) => ({
    cells: [profile.name, ...LEVELS.map((each) => (profile[each].results > 0 ? shortSize(profile[each].bytes) : "–"))],
    bar: profile[level].bytes,
  }));
  const more = byProfile.length - shown.length;
  return {
    heading: "Saved by profile",
    table: { columns: ["profile", ...LEVELS], rows },
    notes: [`The bars are for ${level}.${more > 0 ? ` --json lists ${figure(more)} more.` : ""}`],
  };
}

function outOfReachSection({ outOfReach, level }: Findings): Section & { table: Table } {
  const rows = outOfReach.map(({ name, results, bytes, wouldSave }) => ({
    cells: [name, figure(results), shortSize(bytes), shortSize(wouldSave)],
  }));
  return {
    heading: "Out of a hook's reach",
    table: { columns: ["results of", "results", "output", `noise at ${level}`], rows },
    notes: [
      "The runtime lets no hook replace these, so their noise is in none of the figures above. Through tof's MCP server or tof filter it could go.",
    ],
  };
}

function estimateSection({ saved }: Findings): Section & { table: Table } {
  const rows = LEVELS.filter((level) => saved[level].results > 0).map((level) => {
    const { estimatedTokens, laterUsed, results } = saved[level];
    return {
      cells: [
        level,
        roughly(estimatedTokens),
        `${figure(laterUsed)} of ${figure(results)}`,
        percent(laterUsed, results),
      ],
    };
  });
  return {
    heading: "Estimates",
    table: { columns: ["level", "tokens saved", "hid a string used later", "share"], rows },
    notes: [
      `Tokens are estimated without a tokenizer, and counted once for each result. A string was used later if one of the agent's next ${CALLS_WATCHED} calls holds a name, number or hash that it could only have read in the dropped text. It would have had to recover the original.`,
    ],
  };
}

function usageSection({ byRuntime }: Findings): Section & { table: Table } {
  const rows = byRuntime.flatMap(({ title, recordedUsage: usage }) =>
    usage ? { cells: [title, ...[usage.input, usage.cacheRead, usage.output].map(figure)] } : [],
  );
  return {
    heading: "Token usage that the transcripts recorded",
    table: { columns: ["runtime", "input", "read from cache", "output"], rows },
    notes: ["These count the whole conversation at every turn, so the estimates above cannot be subtracted from them."],
  };
}

export function describeSkipped(skipped: Skipped, paths: Paths): Section[] {
  const { unreadFiles } = skipped;
  const counts: [string, number][] = [
    ["results repeated by a resumed session", skipped.repeatedResults],
    ["results that tof had filtered or recovered", skipped.alreadyFiltered],
    ["rows that are half-written or damaged", skipped.damagedRows],
    ["rows of an unknown kind", skipped.unknownRows],
    [`rows over ${MAX_LINE_MIB} MiB, or nested too deep`, skipped.oversizedRows],
    ["files that are no transcripts", skipped.otherFiles],
    ["files that could not be read", unreadFiles.length],
  ];
  return withRows({
    heading: "Skipped",
    table: {
      columns: ["what", "count"],
      rows: counts.flatMap(([what, n]) => (n > 0 ? { cells: [what, figure(n)] } : [])),
    },
    notes: unreadFiles.slice(0, UNREAD_FILES_SHOWN).map(({ path, cause }) => `${shortPath(path, paths)}: ${cause}`),
  });
}

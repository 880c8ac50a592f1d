import type { Config } from "@tof/pipeline";
import { MAX_LINE_MIB } from "../input/lines.ts";
import { type Answer, basisOf, figuresOf } from "../report/answer.ts";
import { describeEstimate, describeSummaries } from "../report/contexts.ts";
import { sum } from "../report/groups.ts";
import { retireSteps, ruleSteps } from "../report/help.ts";
import { describeLargest, leftOf } from "../report/largest.ts";
import type { Section, Step } from "../report/section.ts";
import type { Report } from "../report/show.ts";
import { type Audience, describeGroups, describePassed, pathFor, topOf } from "../report/tables.ts";
import { period } from "../report/time.ts";
import { count, figure, shortSize } from "../terminal/format.ts";
import { hasUsage } from "../transcripts/measured.ts";
import type { Skipped } from "../transcripts/walk.ts";
import { alreadyFilteredIn, type Findings } from "./findings.ts";

const UNREAD_FILES_SHOWN = 5;
const PROGRAMS_NAMED = 3;

/** What the advice depends on. */
export interface Setup {
  installed: readonly string[];
  config: Config;
}

export function describeFindings(findings: Findings, audience: Audience, setup: Setup): Report {
  const { summary, measured, level, from, to } = findings;
  const { total } = summary;
  const filtered = alreadyFilteredIn(summary);
  const answer: Answer = {
    isReplay: true,
    total,
    whole: "all tool results",
    input: hasUsage(measured.input) ? measured.input : "the transcripts record no usable usage",
  };
  const files = count(
    sum(findings.runtimes, (runtime) => runtime.files),
    "transcript",
  );
  const when = from && to ? ` ${period(from, to)}` : "";
  const scope = `Replayed at level ${level}: ${count(total.results, "result")}${when}, in ${files}.`;
  const report = { command: "discover", title: "What tof would have saved" };
  const steps = stepsFor(findings, audience, setup);
  const closing = [{ heading: "What would help", steps }, describeSkipped(findings.skipped, audience)];

  const wasAtWork = `tof had already filtered ${figure(filtered)} of these ${count(total.results, "result")}: see tof stats for what that saved.`;
  // A share of the leftovers would read as if tof saved nothing.
  if (filtered > 0 && total.shortened + total.lengthened === 0) {
    const sections = [describeSummaries(measured), ...closing];
    return { ...report, preface: `${wasAtWork} It would save no more.`, figures: [], smallPrint: [scope], sections };
  }
  const largest = findings.largest.map((result) => leftOf(result, audience.showsCalls ? result.call : undefined));
  return {
    ...report,
    preface: filtered > 0 ? `${wasAtWork} On top of that:` : undefined,
    figures: figuresOf(answer),
    smallPrint: [scope, ...basisOf(answer), ...describeEstimate(measured)],
    timeline: hasUsage(measured.input) ? measured.longest : undefined,
    sections: [
      ...describeGroups(summary, audience),
      describeLargest(largest),
      describePassed(summary, audience),
      describeOutOfReach(findings, audience),
      describeSummaries(measured),
      ...closing,
    ],
  };
}

function stepsFor(findings: Findings, { tof, showsCalls }: Audience, { installed, config }: Setup): Step[] {
  const { summary, runtimes, unhandled, unhandledShellTokens, measured } = findings;
  const saves = (name: string): boolean => summary.byRuntime.some((each) => each.name === name && each.netTokens > 0);
  const installs = runtimes
    .filter(({ name }) => saves(name) && !installed.includes(name))
    .map(({ name, title }) => ({ text: `To get this in ${title}:`, command: `${tof} install --runtime ${name}` }));
  const programs = unhandled.map(({ name }) => name).filter((name) => showsCalls && !name.startsWith("("));
  return [
    ...installs,
    ...ruleSteps(tof, unhandledShellTokens, summary.total.tokens, programs.slice(0, PROGRAMS_NAMED)),
    ...retireSteps(tof, measured, config),
  ];
}

const describeOutOfReach = ({ outOfReach }: Findings, audience: Audience): Section => ({
  ...topOf("Out of a hook's reach", ["results of", "results", "output", "noise"], outOfReach, audience, (group) => ({
    cells: [group.name, figure(group.results), shortSize(group.bytes), shortSize(group.wouldSave)],
  })),
  notes: [
    "The runtime lets no hook replace these, so their noise is not counted as saved. Through tof's MCP server or tof filter it could go.",
  ],
});

export function describeSkipped(skipped: Skipped, audience: Audience): Section {
  const { unreadFiles } = skipped;
  const counts: [string, number][] = [
    ["results repeated by a resumed session", skipped.repeatedResults],
    ["rows that are half-written or damaged", skipped.damagedRows],
    ["rows of an unknown kind", skipped.unknownRows],
    [`rows over ${MAX_LINE_MIB} MiB, or nested too deep`, skipped.oversizedRows],
    ["files that are no transcripts", skipped.otherFiles],
    ["files that could not be read", unreadFiles.length],
  ];
  return {
    heading: "Skipped",
    table: {
      columns: ["what", "count"],
      rows: counts.flatMap(([what, n]) => (n > 0 ? { cells: [what, figure(n)] } : [])),
    },
    notes: unreadFiles.slice(0, UNREAD_FILES_SHOWN).map(({ path, cause }) => `${pathFor(path, audience)}: ${cause}`),
  };
}

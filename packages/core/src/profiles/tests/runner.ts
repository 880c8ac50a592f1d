import type { Lines } from "../../lines/lines.ts";
import { omit } from "../../model/edits.ts";
import { type Claim, keep, mayApply, type Profile, type ProfileInput, report } from "../../model/profile.ts";
import { everyLine } from "../../model/runs.ts";
import { mightBeTrouble, reportsTrouble } from "../../model/text.ts";
import { all, cutLine, isSought } from "../shapes.ts";
import type { CauseFormat } from "./causes/parts.ts";
import { type LocatedReport, locateReports } from "./causes/reports.ts";
import { EXPECTED, RECEIVED } from "./describe-failure.ts";
import { confirmRoles } from "./own-lines.ts";
import { readRun, readSummary } from "./read-run.ts";
import type { TestReport } from "./report.ts";
import { countOf, endsOf, hasSpoken, type Role, type RunnerFormat, rolesOf } from "./roles.ts";

export interface RunnerProfile extends Profile {
  /** The run as a typed report, if this runner spoke. */
  read(lines: Lines): TestReport | undefined;
  /** For `same-cause`: the parts of its reports, and the reports of each stream. */
  causes?: (CauseFormat & { reportsIn(lines: Lines): LocatedReport[][] }) | undefined;
}

/** Up to this many passing tests, their names are likely what the agent wanted to see. */
const FEW_TESTS = 10;
/** The same, where the command asked to list the tests of files that it names. */
const FEW_LISTED_TESTS = 50;

export function showsPasses({ settings, command }: ProfileInput, passed: number): boolean {
  const few = command.listsTestsOfFiles ? FEW_LISTED_TESTS : FEW_TESTS;
  return settings.testShowPasses || command.selectsTestsByName || passed <= few;
}

export function defineRunner(format: RunnerFormat): RunnerProfile {
  const { name, version, cues, hint, causes } = format;
  const reportsIn = (lines: Lines): LocatedReport[][] => {
    const startsReport = (line: number): boolean => format.reportStart.test(endsOf(lines.text(line)));
    if (!mayApply(format, lines) || everyLine(all(lines), (line) => !startsReport(line))) return [];
    const roles = rolesOf(format, lines);
    return lines.streams.map((stream) => locateReports(format, lines, roles, stream));
  };
  return {
    name,
    version,
    cues,
    hint,
    level: "normal",
    claim: (input) => claimRun(format, input),
    read: (lines) => (mayApply(format, lines) ? readRun(format, lines, rolesOf(format, lines)) : undefined),
    causes: causes && { ...causes, reportsIn },
  };
}

function* claimRun(format: RunnerFormat, input: ProfileInput): Iterable<Claim> {
  const { lines } = input;
  const found = rolesOf(format, lines, input.isUnclaimed);
  if (!hasSpoken(found)) return;
  const roles = confirmRoles(format, lines, found, input.command.isPiped);
  const passingLines = countOf(roles, "passing") || countOf(roles, "started");
  const passed = readSummary(format, lines, roles).totals?.passed;
  const seeksNames = roles.some((role, line) => role === "passing" && isSought(input.command, lines.text(line)));
  const keepsNames = seeksNames || showsPasses(input, Math.min(passingLines, passed || passingLines));
  const goes = keepsNames ? new Uint8Array(lines.count) : linesThatGo(lines, roles);
  const dropsStarts =
    format.verdictRepeatsStart && countOf(roles, "passing") > FEW_TESTS && !input.settings.testShowPasses;
  const isQuiet = (line: number): boolean =>
    (roles[line + 1] === "started" || roles[line + 1] === "passing") &&
    lines.streamOf(line) === lines.streamOf(line + 1);

  for (let from = 0, to = 1; from < lines.count; from = to++) {
    const role = roles[from];
    if (goes[from]) {
      while (goes[to]) to++;
      yield omit(from, to, format.hasNoMark ? "progress" : "passing", "passing tests");
    } else if (
      (role === "summary" && !format.listsPackages) ||
      role === "reportStart" ||
      role === "unfinished" ||
      (role === "report" && isValue(lines.text(from)))
    ) {
      yield keep(from);
    } else if (role === "report" || role === "summary" || (role === "passing" && keepsNames)) {
      yield report(from);
    } else if (role === "started" && keepsNames && dropsStarts && isQuiet(from)) {
      yield cutLine(lines, from, "passing", "the starts of tests");
    }
  }
}

const isValue = (text: string): boolean => /^\s*[-+] /.test(text) || EXPECTED.test(text) || RECEIVED.test(text);

/** The second test also sees totals. */
const isPlainHeading = (text: string): boolean => !mightBeTrouble(text) && !reportsTrouble(text);

const RUNNERS_OWN: readonly Role[] = ["passing", "started", "unfinished", "summary"];

/** Read from the bottom up, because a suite's or file's line stays if anything indented below it does. */
function linesThatGo(lines: Lines, roles: readonly Role[]): Uint8Array {
  const goes = new Uint8Array(lines.count);
  for (const stream of lines.streams) {
    /** The least indent from here down to the next line that stays. */
    let indentToKept = -1;
    let below: { indent: number; goes: boolean; isRunners: boolean } | undefined;
    let blanks: number[] = [];
    for (let at = stream.length - 1; at >= 0; at--) {
      const line = stream[at] as number;
      const role = roles[line] as Role;
      if (role === "blank") {
        blanks.push(line);
        continue;
      }
      const indent = lines.indent(line);
      const headsPasses =
        role === "heading" && !!below?.goes && below.indent > indent && isPlainHeading(lines.text(line));
      const startsQuietly = role === "started" && !!below?.isRunners;
      const isNoise = (role === "passing" || startsQuietly || headsPasses) && indentToKept <= indent;
      if (isNoise) goes[line] = 1;
      if (isNoise && below?.goes) for (const blank of blanks) goes[blank] = 1;
      const isOfSuite = role !== "summary" && role !== "started";
      if (isNoise) indentToKept = Math.min(indentToKept, indent);
      else indentToKept = isOfSuite ? indent : -1;
      below = { indent, goes: isNoise, isRunners: RUNNERS_OWN.includes(role) };
      if (blanks.length > 0) blanks = [];
    }
  }
  return goes;
}

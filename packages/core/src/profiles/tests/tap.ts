import type { Lines } from "../../lines/lines.ts";
import { omit } from "../../model/edits.ts";
import { type Claim, keep, mayApply, type ProfileInput, report } from "../../model/profile.ts";
import type { Level } from "../../model/types.ts";
import type { LocatedReport } from "./causes/reports.ts";
import { tapParts } from "./causes/stacks.ts";
import { describeFailure } from "./describe-failure.ts";
import { remarksIn } from "./essentials.ts";
import { addTotals, type TestReport } from "./report.ts";
import { type RunnerProfile, showsPasses } from "./runner.ts";
import { parseTap, type TapDocument, type TapPoint } from "./tap-parser.ts";

const SIGNS = { cues: [..."0123456789-"].map((next) => `ok ${next}`), hint: /\bok (?:\d|- )/ };
const SUMMARY = /^(?:1\.\.\d|# (?:tests|suites|pass|fail|cancelled|skip|skipped|todo|duration_ms) +\d)/;

function flatten(points: readonly TapPoint[], all: TapPoint[] = []): TapPoint[] {
  for (const point of points) {
    all.push(point);
    flatten(point.children, all);
  }
  return all;
}

const testsOf = (document: TapDocument): TapPoint[] =>
  flatten(document.points).filter(({ children }) => !children.length);
const hasFailed = (document: TapDocument): boolean => flatten(document.points).some(({ failed }) => failed);

function defineTap(name: string, level: Level, { ofFailures }: { ofFailures: boolean }): RunnerProfile {
  // Without a failure's mark, a long run need not be parsed a second time.
  const signs = ofFailures ? { ...SIGNS, cues: ["not ok"] } : SIGNS;
  const documentsOf = (lines: Lines): [Uint32Array, TapDocument][] =>
    lines.streams.flatMap((stream) =>
      parseTap(lines, stream)
        .filter((document) => hasFailed(document) === ofFailures)
        .map((document): [Uint32Array, TapDocument] => [stream, document]),
    );
  return {
    name,
    version: 1,
    level,
    ...signs,
    claim: (input) =>
      documentsOf(input.lines).flatMap(([stream, document]) => [...claimDocument(input, stream, document)]),
    read: (lines) => (mayApply(signs, lines) ? readDocuments(lines, documentsOf(lines)) : undefined),
    causes: {
      partsOf: tapParts,
      reportsIn: (lines) =>
        lines.mentions(["not ok "]) ? documentsOf(lines).map((found) => failuresIn(lines, ...found)) : [],
    },
  };
}

export const tapSuccess = defineTap("tap-success", "strict", { ofFailures: false });
export const tapFailure = defineTap("tap-failure", "normal", { ofFailures: true });

function* claimDocument(input: ProfileInput, stream: Uint32Array, document: TapDocument): Iterable<Claim> {
  const { lines, command, isUnclaimed } = input;
  const own = stream.subarray(document.from, document.to);
  const points = flatten(document.points);
  if (points.length === 0 || !points.every(({ at }) => isUnclaimed(stream[at] as number))) return;
  // A missing start or plan is malformed too, unless a pipe may have cut it off.
  if (document.isMalformed || !(document.isWhole || command.isPiped)) {
    if (points.length > 1) for (const line of own) if (isUnclaimed(line)) yield keep(line);
    return;
  }

  const keepsNames = showsPasses(input, points.filter(({ isPlain, children }) => isPlain && !children.length).length);
  const fates = new Array<"goes" | "report" | undefined>(own.length);
  for (const { at, end, frame, isPlain, failed } of points) {
    const fate = isPlain && !keepsNames ? "goes" : "report";
    if (!isPlain && !failed) continue;
    for (const position of frame) fates[position - document.from] = fate;
    for (let position = at; position < end; position++) fates[position - document.from] = fate;
  }
  for (let at = 0; at < own.length; at++) {
    const from = own[at] as number;
    if (fates[at] === "goes") {
      while (fates[at + 1] === "goes" && own[at + 1] === (own[at] as number) + 1) at++;
      yield omit(from, (own[at] as number) + 1, "passing", "passing tests");
    } else if (fates[at] === "report") yield report(from);
    else if (isUnclaimed(from) && (SUMMARY.test(lines.text(from)) || /^ *#/.test(lines.text(from)))) yield keep(from);
  }
}

function failuresIn(lines: Lines, stream: Uint32Array, { points }: TapDocument): LocatedReport[] {
  const failed = flatten(points).filter((point) => point.failed);
  return failed
    .sort((a, b) => a.at - b.at)
    .map(({ name, at, end }) => {
      const own = [...stream.subarray(at + 1, end)];
      return { name, lines: own, details: own.map((line) => lines.text(line)) };
    });
}

function readDocuments(lines: Lines, documents: [Uint32Array, TapDocument][]): TestReport | undefined {
  const run: TestReport = { runner: "tap", failures: [], remarks: [] };
  const isOfTest = new Uint8Array(lines.count);
  for (const [stream, document] of documents) {
    if (document.isMalformed || !document.isWhole) return undefined;
    const textOf = (from: number, to: number): string[] =>
      Array.from(stream.subarray(from, to), (line) => lines.text(line));
    const points = flatten(document.points);
    for (const { at, end, frame } of points)
      for (const line of [...stream.subarray(at, end), ...frame.map((position) => stream[position] as number)])
        isOfTest[line] = 1;
    const tests = testsOf(document);
    const failed = points.filter((point) => point.failed && !point.children.some((child) => child.failed));
    const skipped = tests.filter(({ directive }) => directive).length;
    const passed = tests.filter((test) => !test.failed).length - skipped;
    run.totals = addTotals(run.totals, { passed, failed: failed.length, skipped });
    run.failures.push(...failed.map(({ name, at, end }) => describeFailure(name, textOf(at + 1, end))));
    const duration = /^# duration_ms ([\d.]+)/.exec(lines.text(stream[document.to - 1] ?? -1));
    if (duration) run.seconds = (run.seconds ?? 0) + Number(duration[1]) / 1000;
  }
  if (!run.totals) return undefined;
  return { ...run, remarks: remarksIn(lines, [], (line) => !isOfTest[line] && !SUMMARY.test(lines.text(line))) };
}

import type { Lines } from "../lines/lines.ts";
import type { Place } from "../model/permissions.ts";
import type { Protection } from "../model/protection.ts";
import { findJson } from "../model/recognisers/json.ts";
import { findRepeatedFrames } from "../model/recognisers/repeated-frames.ts";
import { showsFailure, withoutEscapes } from "../model/recognisers/signal.ts";
import type { Region } from "../model/regions.ts";
import type { Level, ToolResult } from "../model/types.ts";
import { LineJudge } from "./line-judge.ts";

interface ProtectInput {
  result: ToolResult;
  lines: Lines;
  regions: readonly Region[];
  /** A user's rule keeps the line. */
  isKept: ((line: number) => boolean) | undefined;
  level: Level;
  canRecover: boolean;
  isLog: boolean;
}

const PROGRAMS_OWN: readonly Place[] = ["output", "json", "record", "kept", "unattributed", "sensitive"];

/** Finds what each line is and whether it must stay. Lines are read only once an edit asks about them. */
export function protect({ result, lines, regions, isKept, level, canRecover, isLog }: ProtectInput): Protection {
  const places = new Array<Place>(lines.count).fill("output");
  const documentStarts = new Uint32Array(lines.count);
  for (const { from, to } of findJson(lines)) {
    places.fill(to - from === 1 ? "record" : "json", from, to);
    documentStarts.fill(from, from, to);
  }
  for (const { kind, from, to } of regions) places.fill(kind, from, to);
  for (let line = 0; isKept && line < lines.count; line++) if (isKept(line)) places[line] = "kept";

  const placeOf = (line: number): Place => places[line] ?? "output";
  const isOwn = (line: number): boolean => PROGRAMS_OWN.includes(placeOf(line));
  const judge = new LineJudge(lines, isOwn);
  const repeatedFrames = isLog ? findRepeatedFrames(lines) : undefined;
  const textShowsFailure = (): boolean =>
    places.some((_, line) => isOwn(line) && showsFailure(withoutEscapes(lines.text(line))) && !judge.isExcused(line));
  const stderr = result.stderr ?? "";
  const findOutcome = (): ReturnType<Protection["outcome"]> => {
    if (result.failed || (result.exitCode ?? 0) !== 0 || showsFailure(stderr) || textShowsFailure()) return "failure";
    return result.exitCode === 0 ? "success" : "unknown";
  };
  let outcome: ReturnType<Protection["outcome"]> | undefined;
  return {
    canRecover,
    isLog,
    // Of a log, the agent has chosen how many lines it wants.
    isBudgeted: level === "aggressive" && stderr.trim() === "" && !isLog,
    isStrict: level === "strict",
    outcome: () => (outcome ??= findOutcome()),
    placeOf,
    mustStay: (line) => repeatedFrames?.[line] !== 1 && judge.mustStay(line),
    mustStayExact: (line) => judge.mustStayExact(line),
    mayCut: (line, start, end) => judge.mayCut(line, start, end),
    markerPlaceOf: (line) => (placeOf(line) === "json" ? (documentStarts[line] as number) : line),
  };
}

import { findCutNotice, isBroken } from "../../lines/cut-notice.ts";
import type { Lines } from "../../lines/lines.ts";
import { runsOf } from "../../model/runs.ts";
import { indentOf } from "../../model/text.ts";
import { quotesMessage } from "./roles.ts";

/** One `ok` or `not ok`, with the lines that belong to it. Positions index the stream that was parsed. */
export interface TapPoint {
  name: string;
  at: number;
  /** Past its YAML block, if it has one. */
  end: number;
  /** Its `# Subtest:` line and the plan of its subtests. */
  frame: number[];
  failed: boolean;
  directive: boolean;
  /** It passed, and neither it nor a subtest has a directive, comment or diagnostic. */
  isPlain: boolean;
  children: TapPoint[];
}

export interface TapDocument {
  from: number;
  to: number;
  points: TapPoint[];
  /** Whether it has its first test and its plan. */
  isWhole: boolean;
  isMalformed: boolean;
}

interface Level {
  points: TapPoint[];
  lastNumber?: number;
  startsAtOne: boolean;
  plan?: { at: number; count: number };
  subtestAt?: number;
  hasRemarks: boolean;
}

const VERSION = /^TAP version \d+$/;
const POINT = /^ *(not )?ok(?: (\d+))?(?: (?:- )?(.*))?$/;
const PLAN = /^ *1\.\.(\d+)(?: +#.*)?$/;
const TIMING = /^ *(?:duration_ms: [\d.e-]+|type: '(?:suite|test)')$/;
const DIRECTIVE = /(?:^|[^\\])# *(?!time=)\S/;
const SUBTEST_INDENT = 4;

const newLevel = (): Level => ({ points: [], startsAtOne: false, hasRemarks: false });

/** Finds the TAP documents among the lines of one stream. */
export function parseTap(lines: Lines, stream: Uint32Array): TapDocument[] {
  const textAt = (at: number): string => lines.text(stream[at] ?? -1);
  const documents: TapDocument[] = [];
  // No document runs across a place where the runtime has cut the output.
  const notice = findCutNotice(lines);
  const isIntact = (at: number): boolean => !notice || !isBroken(notice, stream[at] as number);
  for (const part of runsOf({ from: 0, to: stream.length }, isIntact)) {
    for (let at = part.from; at < part.to; ) {
      const text = textAt(at);
      const opens = VERSION.test(text) || PLAN.test(text) || /^ *(?:(?:not )?ok \d|ok - |# Subtest: )/.test(text);
      const document = opens ? parseDocument(textAt, at, part.to) : undefined;
      if (document) documents.push(document);
      at = document?.to ?? at + 1;
    }
  }
  return documents;
}

function parseDocument(textAt: (at: number) => string, from: number, length: number): TapDocument {
  const top = newLevel();
  const levels = new Map<number, Level>([[0, top]]);
  let isMalformed = false;
  let to = from + 1;
  for (let at = from; at < length; at++) {
    const text = textAt(at);
    if (VERSION.test(text) && at > from) break;
    const depth = Math.max(0, indentOf(text)) / SUBTEST_INDENT;
    const level = levels.get(depth) ?? newLevel();
    const [point, plan] = [POINT.exec(text), PLAN.exec(text)];
    if (point) {
      const nested = levels.get(depth + 1);
      const read = readPoint(textAt, at, length, point, level, nested);
      const number = Number(point[2] ?? (level.lastNumber ?? 0) + 1);
      isMalformed ||= !read || number !== (level.lastNumber ?? number - 1) + 1 || (!!nested && contradictsPlan(nested));
      level.startsAtOne ||= number === 1;
      level.lastNumber = number;
      level.subtestAt = undefined;
      levels.delete(depth + 1);
      if (read) level.points.push(read);
      at = (read?.end ?? at + 1) - 1;
    } else if (plan) {
      // A second plan at the margin, before any test of its own, opens the next document.
      if (level.plan && depth === 0 && level.plan.at === from) break;
      isMalformed ||= level.plan !== undefined;
      level.plan = { at, count: Number(plan[1]) };
    } else if (/^ *# Subtest(?::|$)/.test(text)) level.subtestAt = at;
    else {
      isMalformed ||= /^ *Bail out!/.test(text);
      if (!VERSION.test(text) && text !== "") for (const open of levels.values()) open.hasRemarks = true;
      if (!/^ *#/.test(text)) continue;
    }
    if (point || plan || level.subtestAt === at) levels.set(depth, level);
    to = at + 1;
  }
  const headerWithoutFirst = VERSION.test(textAt(from)) && top.lastNumber !== undefined && !top.startsAtOne;
  return {
    from,
    to,
    points: [...levels.values()].flatMap(({ points }) => points),
    isWhole: top.startsAtOne && top.plan !== undefined && levels.size === 1,
    isMalformed: isMalformed || headerWithoutFirst || contradictsPlan(top),
  };
}

const contradictsPlan = ({ plan, lastNumber }: Level): boolean =>
  plan !== undefined && lastNumber !== undefined && plan.count !== lastNumber;

/** `undefined` for a point whose YAML block is never closed, unless the output ends within it. */
function readPoint(
  textAt: (at: number) => string,
  at: number,
  length: number,
  [text, not, , name = ""]: RegExpExecArray,
  level: Level,
  nested: Level | undefined,
): TapPoint | undefined {
  const margin = " ".repeat(indentOf(text) + 2);
  let end = at + 1;
  let hasDiagnostics = false;
  if (textAt(end) === `${margin}---`) {
    for (end++; end < length && textAt(end) !== `${margin}...`; end++) {
      if (!textAt(end).startsWith(margin) && textAt(end).trim() !== "") return undefined;
      hasDiagnostics ||= !TIMING.test(textAt(end));
    }
    end = Math.min(length, end + 1);
  }
  // What follows a point as a comment or indented text is about it, so the point has to stay too.
  const isAnnotated = /^ *# (?!Subtest|tests \d)/.test(textAt(end)) && level.plan?.count !== level.points.length + 1;
  const children = nested?.points ?? [];
  const directive = DIRECTIVE.test(name);
  const hasMore = directive || quotesMessage(name) || hasDiagnostics || isAnnotated || !!nested?.hasRemarks;
  return {
    name,
    at,
    end,
    frame: [level.subtestAt, nested?.plan?.at].filter((position) => position !== undefined),
    failed: not !== undefined && !directive,
    directive,
    isPlain: not === undefined && !hasMore && children.every((child) => child.isPlain),
    children,
  };
}

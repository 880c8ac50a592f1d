import { reportsTrouble } from "../model/text.ts";

/** `job⇥step⇥` as `gh run view --log` prints it, then the runner's timestamp; `grep -n` may have numbered the line. */
const CI =
  /(\d{1,7}[:-](?!\d\d-\d\dT))?([^\t\n]+\t[^\t\n]+\t)??\ufeff?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z(?: |(?=\r?\n)|$)/y;
const MAX_JOB_LENGTH = 400;

export const CI_TIMESTAMP = /\ufeff?[\d-]{10}T[\d:]{8}\.\d{7}Z ?/;
const CI_FRACTION = /\.\d{7}Z/;

const TASK = new RegExp(
  [
    String.raw`[@\w][\w./-]{0,60}:[a-z][\w:-]{0,40}:(?: |(?=\r?\n))`, // turbo: `api:test: `
    String.raw`[\w.-]{1,40}/[\w@./-]{1,60} [a-z][\w:-]{0,30}: `, // pnpm -r: `packages/api test: `
    String.raw`[a-z][\w.-]{0,60}[-_]\d{1,3} {1,40}\| ?`, // compose: `api-1  | `
    String.raw`\[(?!gw\d)(?:\d{1,2}|[a-z@][\w:@./-]{0,40})\] `, // concurrently, mise: `[api] `; not pytest's `[gw0] `
    String.raw`(#\d{1,4} )\d{1,6}\.\d{1,3} `, // BuildKit: `#8 12.31 `
    String.raw` {2}[a-z][\w-]{0,30} – `, // hk: `  eslint – `
    String.raw`[@a-z][\w./-]{0,60} (?:build|test|lint|typecheck|check|dev): `, // bun --filter: `api build: `
  ].join("|"),
  "y",
);

/** How each of those begins or ends. Most lines fail this at a fraction of the cost. */
const MAY_BE_TASK = /[#[]| {2}[a-z]|[\w@./-]+(?![\w@./-])(?::[a-z]| +\|| [a-z][\w:-]*: )/y;

/** A label on fewer lines than this is more likely their own text. */
const MIN_SHARED = 3;
/** Each task is read on its own, which has a cost. Labels beyond this many stay part of their lines. */
const MAX_TASKS = 2000;

export interface CiPrefix {
  number: string;
  /** Empty in a raw log. */
  job: string;
  length: number;
}

/** The CI system's part of the prefix that begins at `at`, if it has one. */
export function readCiPrefix(text: string, at = 0): CiPrefix | undefined {
  CI.lastIndex = at;
  const match = CI.exec(text);
  if (!match) return undefined;
  const job = match[2] ?? "";
  const isJob = job === "" || (job.length <= MAX_JOB_LENGTH && !CI_FRACTION.test(job));
  return isJob ? { number: match[1] ?? "", job, length: match[0].length } : undefined;
}

/** The later lines of a warning or error have their job, but no timestamp. */
function continuing(above: CiPrefix | undefined, text: string, at: number): CiPrefix | undefined {
  if (!above?.job || !text.startsWith(above.job, at)) return undefined;
  return { number: "", job: above.job, length: above.job.length };
}

export interface Prefixes {
  /** For each line, how many characters its prefix takes. */
  lengths: Uint16Array;
  /** For each line, a number shared by the lines of the same job or task; 0 without a label. */
  streams: Uint32Array;
}

/**
 * Finds what a CI system or task runner put in front of each line, if there is anything.
 * @param starts Each line's start, and then the end of the text.
 */
export function findPrefixes(text: string, starts: Uint32Array): Prefixes | undefined {
  const count = starts.length - 1;
  let found: Prefixes | undefined;
  const ids = new Map<string, number>([["", 0]]);
  const idOf = (label: string): number => ids.get(label) ?? ids.set(label, ids.size).size - 1;
  const extend = (line: number, length: number, stream: number): void => {
    found ??= { lengths: new Uint16Array(count), streams: new Uint32Array(count) };
    found.lengths[line] = (found.lengths[line] as number) + length;
    found.streams[line] = stream;
  };
  /** `members` holds a line and the length of its label in turn. */
  const tasks = new Map<number, { label: string; members: number[] }>();
  const mayBeCi = text.includes("Z") && CI_FRACTION.test(text);

  let ci: CiPrefix | undefined;
  for (let line = 0; line < count; line++) {
    const start = starts[line] as number;
    if ((starts[line + 1] as number) - start < 4) continue;
    ci = mayBeCi ? (readCiPrefix(text, start) ?? continuing(ci, text, start)) : undefined;
    if (ci) extend(line, ci.length, idOf(ci.job));
    MAY_BE_TASK.lastIndex = start + (ci?.length ?? 0);
    TASK.lastIndex = MAY_BE_TASK.lastIndex;
    const match = MAY_BE_TASK.test(text) && TASK.exec(text);
    if (!match) continue;
    const name = (ci?.job ?? "") + (match[1] ?? match[0]).trimEnd();
    if (tasks.size >= MAX_TASKS && !ids.has(name)) continue;
    const id = idOf(name);
    const task = tasks.get(id) ?? { label: match[0], members: [] };
    if (task.members.push(line, match[0].length) === 2) tasks.set(id, task);
  }

  for (const [id, { label, members }] of tasks) {
    // `[error] ` is no task's label: it is what the line says.
    if (members.length < 2 * MIN_SHARED || reportsTrouble(label)) continue;
    for (let at = 0; at < members.length; at += 2) extend(members[at] as number, members[at + 1] as number, id);
  }
  return found;
}

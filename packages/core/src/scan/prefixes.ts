import { reportsTrouble } from "../text.ts";

/** `job⇥step⇥` as `gh run view --log` prints it, then the runner's timestamp; `grep -n` may have numbered the line. */
const CI =
  /(?<number>\d{1,7}[:-](?!\d\d-\d\dT))?(?<job>(?![^\t\n]{0,200}\.\d{7}Z)[^\t\n]{1,200}\t[^\t\n]{1,200}\t)?\ufeff?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z(?: |(?=\r?\n)|$)/y;

export const CI_TIMESTAMP = /\ufeff?[\d-]{10}T[\d:]{8}\.\d{7}Z ?/;

const TASK = new RegExp(
  [
    String.raw`[@\w][\w./-]{0,60}:[a-z][\w:-]{0,40}:(?: |(?=\r?\n))`, // turbo: `api:test: `
    String.raw`[\w.-]{1,40}/[\w@./-]{1,60} [a-z][\w:-]{0,30}: `, // pnpm -r: `packages/api test: `
    String.raw`[a-z][\w.-]{0,60}[-_]\d{1,3} {1,40}\| ?`, // compose: `api-1  | `
    String.raw`\[(?:\d{1,2}|[a-z@][\w:@./-]{0,40})\] `, // concurrently, mise: `[api] `
    String.raw`(#\d{1,4} )\d{1,6}\.\d{1,3} `, // BuildKit: `#8 12.31 `
    String.raw` {2}[a-z][\w-]{0,30} – `, // hk: `  eslint – `
    String.raw`[@a-z][\w./-]{0,60} (?:build|test|lint|typecheck|check|dev): `, // bun --filter: `api build: `
  ].join("|"),
  "y",
);

/** A label on fewer lines than this is more likely their own text. */
const MIN_SHARED = 3;

/** The CI system's part of a prefix, if it has one. `job` is empty in a raw log. */
export function readCiPrefix(prefix: string): { number: string; job: string; length: number } | undefined {
  const match = matchAt(CI, prefix, 0);
  return match
    ? { number: match.groups?.number ?? "", job: match.groups?.job ?? "", length: match[0].length }
    : undefined;
}

export interface Prefixes {
  /** For each line, how many characters its prefix takes. */
  lengths: Uint16Array;
  /** For each line, a number shared by the lines of the same job or task; 0 without a label. */
  streams: Uint32Array;
}

/** Finds what a CI system or task runner put in front of each line. */
export function findPrefixes(text: string, starts: Uint32Array, count: number): Prefixes {
  const lengths = new Uint16Array(count);
  const streams = new Uint32Array(count);
  const ids = new Map<string, number>([["", 0]]);
  const idOf = (label: string): number => ids.get(label) ?? ids.set(label, ids.size).size - 1;
  const taskLines = new Map<number, number[]>();
  const taskLengths = new Uint16Array(count);

  for (let line = 0; line < count; line++) {
    const start = starts[line] as number;
    const ci = matchAt(CI, text, start);
    const job = ci?.groups?.job ?? "";
    if (ci) {
      lengths[line] = ci[0].length;
      streams[line] = idOf(job);
    }
    const task = matchAt(TASK, text, start + (ci?.[0].length ?? 0));
    if (!task) continue;
    taskLengths[line] = task[0].length;
    const id = idOf(job + (task[1] ?? task[0]).trimEnd());
    const members = taskLines.get(id);
    if (members) members.push(line);
    else taskLines.set(id, [line]);
  }

  const labelAt = (line: number): string => {
    const start = (starts[line] as number) + (lengths[line] as number);
    return text.slice(start, start + (taskLengths[line] as number));
  };
  for (const [id, members] of taskLines) {
    // `[error] ` is no task's label: it is what the line says.
    if (members.length < MIN_SHARED || reportsTrouble(labelAt(members[0] as number))) continue;
    for (const line of members) {
      lengths[line] = (lengths[line] as number) + (taskLengths[line] as number);
      streams[line] = id;
    }
  }
  return { lengths, streams };
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

export interface TestFailure {
  name: string;
  /** `file:line`, outside dependencies. */
  location?: string;
  /** The first line that says what went wrong. */
  message?: string;
  expected?: string;
  received?: string;
  /** All that the runner printed about it. */
  details: string[];
}

export interface TestTotals {
  passed: number;
  failed: number;
  /** Skipped, pending and to-do tests. */
  skipped: number;
}

/** What a test runner said, in the same shape for every runner. */
export interface TestReport {
  runner: string;
  /** Absent when the run was cut off before its summary. Several runs in one output are added up. */
  totals?: TestTotals;
  seconds?: number;
  failures: TestFailure[];
}

const COUNT_WORDS: [keyof TestTotals, RegExp][] = [
  ["passed", /^(?:pass|ok$|xpass)/],
  ["failed", /^(?:fail|error|cancel|timed|interrupted)/],
  ["skipped", /^(?:skip|todo|pend|ignor|xfail)/],
];

/** Reads `3 failed | 84 passed`, or with `wordFirst`, `Failures: 3, Skipped: 1`. */
export function countsIn(text: string, wordFirst = false): TestTotals {
  const totals: TestTotals = { passed: 0, failed: 0, skipped: 0 };
  const pattern = wordFirst ? /\b(?<word>[a-z]{1,20})[:=]? ?(?<count>\d+)/g : /\b(?<count>\d{1,9}) (?<word>[a-z]+)/g;
  for (const { groups } of text.toLowerCase().matchAll(pattern)) {
    const key = COUNT_WORDS.find(([, word]) => word.test(groups?.word ?? ""))?.[0];
    if (key) totals[key] += Number(groups?.count);
  }
  return totals;
}

export function addTotals(sum: TestTotals | undefined, more: TestTotals): TestTotals {
  if (!sum) return more;
  return { passed: sum.passed + more.passed, failed: sum.failed + more.failed, skipped: sum.skipped + more.skipped };
}

const LOCATION = /(?:^|[\s('"])(?:file:\/\/)?((?:[A-Z]:)?[\w@./\\-]{1,300}\.\w{1,6})(?::|", line )(\d+)/;
const DEPENDENCY = /node_modules|site-packages|\/rustc\/|\/lib\/python/;
const MESSAGE = /(?:Error|Exception|error)\b[^:]{0,40}: (?![|>]-?$)|^\s*(?:expect\(|assert|Cannot )/;
export const EXPECTED = /^\s*(?:[Ee]xpected(?: \w+)?|right): +(.+?),?$/;
export const RECEIVED = /^\s*(?:[Rr]eceived(?: \w+)?|actual|left): +(.+?),?$/;

/** Picks out of a failure's text what most runners say in the same way. */
export function describeFailure(name: string, details: string[]): TestFailure {
  const first = (pattern: RegExp, lines = details): RegExpExecArray | undefined =>
    lines.map((line) => pattern.exec(line)).find((match) => match !== null);
  const location = first(
    LOCATION,
    details.filter((line) => !DEPENDENCY.test(line)),
  );
  return {
    name,
    location: location && `${location[1]}:${location[2]}`,
    message: first(MESSAGE)?.input.trim(),
    expected: first(EXPECTED)?.[1],
    received: first(RECEIVED)?.[1],
    details,
  };
}

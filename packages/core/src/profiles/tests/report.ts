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
  /** Other lines that report trouble, such as a warning or a package that did not build. */
  remarks: string[];
}

const COUNT_WORDS: [keyof TestTotals, RegExp][] = [
  ["passed", /^(?:pass|ok$|xpass)/],
  ["failed", /^(?:fail|error|cancel|timed|interrupted)/],
  ["skipped", /^(?:skip|todo|pend|ignor|xfail|expected$)/],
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

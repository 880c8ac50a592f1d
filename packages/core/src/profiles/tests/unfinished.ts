/** Evidence that an output's totals are not the whole story. Behind a pipe or a `;`, the exit code gives none. */
import type { Lines } from "../../lines/lines.ts";
import { countsIn, type TestReport, type TestTotals } from "./report.ts";
import { endsOf } from "./roles.ts";
import { silentStopsIn } from "./silent-stops.ts";

export interface RunDoubts {
  /** Each says in plain words what went wrong, with the line that shows it. */
  reasons: string[];
  /** Tests that a runner collected, and then did not count as passed, failed or skipped. */
  notRun: number;
}

/** Each reason with the lines that show it. They are anchored, so that a test's name cannot pass for one. */
const SIGNS: Record<string, RegExp[]> = {
  "The run was stopped early": [
    /^!+ (?:_pytest\.outcomes\.Exit|KeyboardInterrupt|Interrupted|stopping after|xdist\.\S+Interrupted)\b/, // pytest
    /^KeyboardInterrupt\b/, // Python
    /^ *Bail out!/, // TAP
    /^Bailed out after \d/, // Bun
    /^ {2}\d+ (?:interrupted|did not run)$/, // Playwright
    /^ *warning: \d+\/\d+ tests? (?:was|were) not run/, // nextest
    /^RSpec is shutting down/,
    /^[.SFE]*Interrupted\. Exiting/, // Minitest
    /^Test Run (?:Aborted|Canceled)/, // dotnet
  ],
  "A time limit ended the run": [
    /^\+{3,} Timeout \+{3,}$/, // pytest-timeout
    /^panic: test timed out after /, // Go
    /^Timed out waiting \S+ for the test suite/, // Playwright
  ],
  "A process crashed or was killed": [
    /^\.{0,200}Fatal Python error: /,
    /^INTERNALERROR> /, // pytest
    /^\[gw\d+\] node down: /, // pytest-xdist
    /^FATAL ERROR: /, // Node
    /^Node\.js v\d+\.\d+\.\d+$/, // below an uncaught error
    /^(?:Error: )?(?:\[vitest-pool\]: )?Worker (?:\w+ emitted error|exited unexpectedly)/, // Vitest
    /^ *process didn't exit successfully: .*\(signal: /, // cargo
    /^signal: (?:killed|interrupt|terminated|segmentation fault)/, // Go
    /^\[ERROR\] .*The forked VM terminated/, // Surefire
    /^(?:PHP )?Fatal error: /,
    /^The active test run was aborted/, // dotnet
    /^(?:\S+: line \d+: +\d+ )?(?:Segmentation fault|Killed|Terminated|Aborted|Bus error)(?:$| \(core| {2})/, // a shell
  ],
  "A run had no tests": [
    /^(?:=+ )?(?:no tests ran|\d+ deselected)(?:, \d+ warnings?)? in \d/, // pytest
    /^Ran 0 tests in /, // unittest
    /^No (?:tests|test files) (?:were )?(?:found|executed)\b/, // Jest, Vitest, CTest, PHPUnit
    /^[#ℹ] tests 0$/, // node:test
    /^ {2}0 passing \(/, // Mocha
    /^Error: No (?:tests|test files) found/, // Playwright, Mocha
    /^\[={10}\] Running 0 tests /, // GoogleTest
    /^0 (?:runs|tests), 0 assertions/, // Minitest
    /^No examples found\./, // RSpec
    /^No test (?:is available|matches the given)/, // dotnet
  ],
  "A program could not start": [
    /^(?:\S*\/)?(?:ba|da|z)?sh: \S+: (?:command )?not found$/,
    /^\S+: (?:eval: )?(?:line )?\d+: \S+: (?:(?:command )?not found|No such file or directory|Permission denied)$/,
    /^\S*python[\d.]*(?:\.exe)?: (?:No module named|can't open file) /,
    /^'[^']+' is not recognized as an internal or external command/, // cmd.exe
    /^ERROR: (?:file or directory not found|not found|usage): /, // pytest
    /^ImportError while loading conftest /, // pytest
    /^⎯+ Startup Error ⎯+$/, // Vitest
    /^● Validation Error:/, // Jest
  ],
  "There were errors outside the tests": [
    /^ *Errors {2}[1-9]\d* errors?$/, // Vitest
    /^ {2}\d+ errors? (?:was|were) not a part of any test/, // Playwright
    /^\d+ examples?, .* occurred outside of examples/, // RSpec
    /^FAIL\t\S+ \[(?:build|setup) failed\]$/, // Go
    /^error: could not compile /, // cargo
  ],
  "A test passed that was expected to fail": [/^FAILED \(.*unexpected successes=\d/], // unittest
};

/** These follow any failed test too, so they tell something only where no test is known to have failed. */
const FAILED_VERDICTS = [
  /^FAIL(?:ED)?(?:$|[\t (])/, // Go, unittest, Jest, pytest-cov
  /^ *Test (?:Files|Suites:) +[1-9]\d* failed/, // Vitest, Jest
  /^(?:Jest: .* threshold|ERROR: Coverage for .* does not meet)/,
  /^error: (?:test|doctest|\d+ targets?) failed/, // cargo
  /^(?:\[INFO\] BUILD FAILURE|BUILD FAILED\b)/, // Maven, Gradle
  /^npm (?:error|ERR!) |^ ?ELIFECYCLE /,
  /^g?make(?:\[\d+\])?: \*\*\* /,
];

/** How a runner opens and closes each run, and announces its size. */
interface Frame {
  runner: string;
  begins?: RegExp;
  ends?: RegExp;
  /** Group 1 is the number of tests that are to run. */
  collected?: RegExp;
}

const FRAMES: readonly Frame[] = [
  {
    runner: "pytest",
    begins: /^=+ test session starts =+$/,
    ends: /^=+ (?:\d+ [a-z]+|no tests ran)\b.* in \d/,
    collected: /^(?:collecting \.\.\. )?collected (?:.* \/ (?=\d+ selected$)|(?!.*selected))(\d+) /,
  },
  { runner: "pytest", collected: /^\d+ workers? \[(\d+) items?\]$/ },
  { runner: "unittest", begins: /^Ran \d+ tests? in /, ends: /^(?:OK|FAILED|NO TESTS RAN)(?:$| \()/ },
  { runner: "vitest", begins: /^ RUN +v\d/, ends: /^ *Test Files {2}/, collected: /^ *Tests {2}.* \((\d+)\)$/ },
  { runner: "unittest", collected: /^Found (\d+) test\(s\)\.$/ },
  { runner: "jest", collected: /^Tests: .*\b(\d+) total$/ },
  { runner: "tap", begins: /^TAP version \d+$/, ends: /^1\.\.\d/ },
  { runner: "bun-test", begins: /^bun test v\d/, ends: /^Ran \d+ tests? across/ },
  { runner: "playwright", begins: /^Running \d+ tests? using /, ends: /^ {2}\d+ (?:passed|failed|skipped|flaky)\b/ },
  { runner: "cargo-test", begins: /^running \d+ tests?$/, ends: /^test result: / },
  { runner: "nextest", begins: /^ +Starting \d+ tests? across /, ends: /^ +Summary \[/ },
  { runner: "googletest", begins: /^\[={10}\] Running \d/, ends: /^\[ {2}PASSED {2}\] \d/ },
  { runner: "ctest", begins: /^Test project /, ends: /^\d+% tests passed/, collected: /^ *1\/(\d+) Test +#/ },
  { runner: "minitest", begins: /^Run options: .*--seed/, ends: /^\d+ (?:runs|tests), \d+ assertions, / },
  { runner: "phpunit", begins: /^PHPUnit \d\S* (?:#\w+ )?by /, ends: /^(?:OK \(\d|Tests: \d+, Assertions: )/ },
  { runner: "dotnet-test", begins: /^Test run for /, ends: /^(?:Passed|Failed|Skipped)! +- |^Total tests: \d/ },
  { runner: "go-test", begins: /^=== RUN {3}\S/, ends: /--- (?:PASS|FAIL|SKIP): / },
];

const FILE_TOTALS = /^(?:Test Suites:| *Test Files) .*[ (](\d+)(?: total|\))$/;
const MAX_QUOTED_LENGTH = 200;

export function doubtsIn(lines: Lines, reports: readonly TestReport[]): RunDoubts {
  const hasFailures = reports.some(({ failures }) => failures.length > 0);
  const signs = Object.entries(hasFailures ? SIGNS : { ...SIGNS, "A step failed": FAILED_VERDICTS });
  const reasons = signs.flatMap(([reason, patterns]) => {
    const line = firstLineLike(lines, patterns);
    return line === undefined ? [] : `${reason}: ${line.trim().slice(0, MAX_QUOTED_LENGTH)}`;
  });
  let notRun = 0;
  for (const frame of FRAMES) {
    const { begun, ended, collected } = tally(lines, frame);
    const missing = collected - countedBy(frame.runner, reports);
    if (begun > ended) reasons.push(`${frame.runner} began a run or a test, and did not finish it`);
    if (missing > 0) reasons.push(`${frame.runner} collected ${collected} tests, and gave no result for ${missing}`);
    notRun += Math.max(0, missing);
  }
  const counted = reports.reduce((sum, { totals }) => sum + (totals ? sumOf(totals) : 0), 0);
  return { reasons: [...reasons, ...filesNotRun(lines), ...silentStopsIn(lines, counted)], notRun };
}

/** Jest and Vitest do not know how many tests a file holds that they never opened. */
function filesNotRun(lines: Lines): string[] {
  const reasons: string[] = [];
  for (let line = 0; line < lines.count; line++) {
    const text = endsOf(lines.text(line));
    const total = Number(FILE_TOTALS.exec(text)?.[1]);
    const missing = total && total - sumOf(countsIn(text));
    if (missing > 0) reasons.push(`${missing} of ${total} test files did not run to their end: ${text.trim()}`);
  }
  return reasons;
}

function firstLineLike(lines: Lines, patterns: readonly RegExp[]): string | undefined {
  for (let line = 0; line < lines.count; line++) {
    const text = endsOf(lines.text(line));
    if (patterns.some((pattern) => pattern.test(text))) return text;
  }
  return undefined;
}

function tally(lines: Lines, frame: Frame): { begun: number; ended: number; collected: number } {
  const counts = { begun: 0, ended: 0, collected: 0 };
  for (let line = 0; line < lines.count; line++) {
    const text = endsOf(lines.text(line));
    if (frame.begins?.test(text)) counts.begun++;
    // The end of a run whose start was cut off does not make up for a later one that is missing.
    if (counts.ended < counts.begun && frame.ends?.test(text)) counts.ended++;
    counts.collected += Number(frame.collected?.exec(text)?.[1] ?? 0);
  }
  return counts;
}

const sumOf = ({ passed, failed, skipped }: TestTotals): number => passed + failed + skipped;

const countedBy = (name: string, reports: readonly TestReport[]): number =>
  reports.reduce((sum, { runner, totals }) => sum + (runner === name && totals ? sumOf(totals) : 0), 0);

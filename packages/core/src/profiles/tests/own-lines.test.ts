import { describe, expect, it } from "vitest";
import { shown, times } from "../../../test/support.ts";

const name = (n) => `handles_the_long_case_number_${n}`;
const many = (line) => times(30, (n) => line(name(n), n));

const go = many((test) => `=== RUN   Test_${test}\n--- PASS: Test_${test} (0.00s)`);
const xdist = many((test) => `a.py::${test} \n[gw0] [ 50%] PASSED a.py::${test} `);
const surefire = many(
  (test) => `Running a.${test}\nTests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0 s - in a.${test}`,
);
const ctest = many((test, n) => `      Start ${n}: ${test}\n${n}/31 Test #${n}: ${test} ....   Passed    0.01 sec`);
const gtest = many((test) => `[ RUN      ] A.${test}\n[       OK ] A.${test} (0 ms)`);
const mocha = `\n  cart\n${many((test) => `    ✔ ${test}`)}\n  30 passing (20ms)\n\n`;
const jest = `PASS a.test.js\n${many((test) => `  ✓ ${test}`)}\nTest Suites: 1 passed, 1 total\nTests:       30 passed, 30 total\n`;
const vitest = ` RUN  v3.2.4 /app\n${many((test) => ` ✓ a.test.ts > ${test} 1ms`)}\n Test Files  1 passed (1)\n`;
const phpunit = `PHPUnit 9.6.7 by its authors.\n\nCart\n${many((test) => ` ✔ ${test}`)}\nOK (30 tests, 30 assertions)\n`;
const rspec = `\nCart\n${many((test) => `  ${test}`)}\nFinished in 1 seconds (files took 1 seconds to load)\n30 examples, 0 failures\n`;
const bun = `bun test v1.3.0\n${many((test) => `✓ ${test} [1.00ms]`)}\n 30 pass\n`;
const gradle = `> Task :test\n${many((test) => `Cart > ${test} PASSED`)}BUILD SUCCESSFUL in 1s\n`;
const automake = `${many((test) => `PASS: ${test}`)}# PASS:  30\n`;

/** Ten of them, since a marker would not pay for one. */
const others = (line) => times(10, (n) => line.replace("#", `made the database on port 5543${n}`));

describe("a test that started and never ended stays", () => {
  it.each([
    ["go test", `=== RUN   TestHangs\n${go}signal: killed\nFAIL\tshop\t60.0s\n`],
    [
      "go test, where another package has one of that name",
      `=== RUN   TestHangs\n${go}FAIL\ta\t60.0s\n=== RUN   TestHangs\n--- PASS: TestHangs (0.00s)\n${go}ok  \tb\t1.0s\n`,
    ],
    ["pytest-xdist", `a.py::testHangs \n${xdist}=== 30 passed in 60.00s ===\n`],
    ["Surefire", `Running a.Hangs\n${surefire}`],
    ["CTest", `      Start 31: Hangs\n${ctest}`],
    ["GoogleTest", `${gtest}[ RUN      ] A.Hangs\n[==========] Running 30 tests from 1 test suite.\n${gtest}`],
    ["XCTest", `Test Case 'A.Hangs' started.\n${many((test) => `Test Case 'A.${test}' passed (0.1 seconds).`)}`],
    ["unittest", `${many((test) => `test_${test} (a.A) ... ok`)}testHangs (a.A)\n`],
  ])("%s", (_, text) => {
    expect(shown(text)).toContain("[tof: passing tests");
    expect(shown(text)).toContain("Hangs");
  });

  it("also where the names of passing tests stay", () => {
    const text = shown(`=== RUN   TestHangs\n${go}FAIL\tshop\t60.0s\n`, { command: "go test -v -run Test" });
    expect(text).toMatch(/^=== RUN {3}TestHangs\n\[tof: /);
  });

  it("and every start does, where a runner without verdicts was cut off", () => {
    const starts = many((test, n) => `[${n}/30] a.spec.js:1:1 › ${test}`);
    expect(shown(starts)).toContain(name(1));
    expect(shown(`${starts}  30 passed (1s)\n`)).not.toContain(name(1));
  });

  it("and so does the last pass of a run that was cut off", () => {
    expect(shown(many((test) => `test ${test} ... ok`))).toMatch(/^\[tof: .*\ntest \w+_30 \.\.\. ok\n/);
  });
});

describe("output that is glued to a pass stays", () => {
  it.each([
    ["pytest", (test, said) => `a.py::${test}[a b] ${said}PASSED`],
    ["pytest, in brackets", (test, said) => `a.py::${test}[1] ${said && `[${said}] `}PASSED`],
    ["pytest-xdist", (test, said) => `[gw0] [ 50%] PASSED a.py::${test} ${said}`],
    ["cargo", (test, said) => `test ${test} ... ${said && `${said}... `}ok`],
    ["unittest", (test, said) => `test_${test} (a.A) ... ${said && `${said}... `}ok`],
    ["unittest with docstrings", (test, said) => `test_${test} (a.A)\nIt works. ... ${said && `${said}... `}ok`],
    ["Minitest", (test, said) => `A#test_${test} = ${said}0.00 s = .`],
    ["GoogleTest", (test, said) => `[ RUN      ] A.${test}\n${said}[       OK ] A.${test} (0 ms)`],
    ["go test", (test, said) => `=== RUN   ${test}\n${said}--- PASS: ${test} (0.00s)`],
  ])("%s", (_, line) => {
    const text = `${many((test, n) => line(test, n === 9 ? "rate = 1.08 " : ""))}Ran 30 tests in 1.0s\n`;
    expect(shown(text)).toContain("[tof: passing tests");
    expect(shown(text)).toContain("rate = 1.08");
  });
});

describe.each([
  ["Mocha", mocha, "  ✔ #"],
  ["Jest", jest, "  ✓ #"],
  ["Vitest", vitest, "   ✓ # 3ms"],
  ["PHPUnit", phpunit, " ✔ #"],
  ["RSpec", rspec, "  #"],
  ["Bun", bun, "✓ # [1.00ms]"],
  ["Gradle", gradle, "setup > # PASSED"],
])("%s claims nothing outside its own run", (_, run, line) => {
  it("after it", () => {
    expect(shown(run + others(line))).toContain("[tof: passing tests");
    expect(shown(run + others(line))).toContain("port 55435");
  });

  it("before it", () => {
    expect(shown(others(line) + run)).toContain("port 55435");
  });
});

it("leaves a later script's `PASS` lines", () => {
  expect(shown(jest + times(12, (n) => `PASS checks/port_5543${n}.js`))).toContain("port_55435");
  expect(shown(automake + times(10, (n) => `PASS: database_on_port_5543${n}`))).toContain("port_55435");
});

it.each([
  ["Mocha", mocha, "    ✔ #"],
  ["Jest", jest, "  ✓ #"],
  ["PHPUnit", phpunit, " ✔ #"],
  ["RSpec", rspec, "  #"],
  ["Mocha, like a suite", mocha, "  #"],
])("keeps what a test printed in the runner's own style: %s", (_, run, line) => {
  const text = run.replace(`${name(9)}\n`, `${name(9)}\n${line.replace("#", "rate is 1.08")}\n`);
  expect(shown(text)).toContain("rate is 1.08");
});

it("keeps the names of a file's tests that the command asked to list, up to fifty", () => {
  const command = "npx vitest run a.test.ts --reporter=verbose";
  expect(shown(vitest, { command })).toContain(name(15));
  expect(shown(vitest + vitest, { command })).not.toContain(name(15));
  expect(shown(vitest, { command: "npx vitest run --reporter=verbose" })).not.toContain(name(15));
});

import { join } from "node:path";
import { ROOT } from "@tof/testkit";
import { describe, expect, it } from "vitest";
import { isInstalled, MORE_PROJECTS, PROJECTS, toolchains } from "./projects.ts";
import { serve } from "./serve.ts";

const PYTEST = "python3 -m pytest -p no:cacheprovider";
const VITEST = `node '${join(ROOT, "node_modules/vitest/vitest.mjs")}' run --globals`;
const JEST = `node '${join(ROOT, "packages/testkit/node_modules/jest/bin/jest.js")}' -i --no-cache`;

const pytestWith = (body) => ({
  "test_a.py": `import os, time, pytest\ndef test_one(): pass\ndef test_two(): ${body}\ndef test_three(): pass\n`,
  "test_ok.py": "def test_ok(): pass\n",
});
const jsWith = (body) => ({
  "package.json": {},
  "a.test.js": `it("one", () => {});\nit("two", async () => { ${body} });\n`,
  "b.test.js": 'it("three", () => {});\n',
});
const UNITTEST = "import unittest\nclass T(unittest.TestCase):\n  def test_a(self): pass\n";
const minitestWith = (body) =>
  `require "minitest/autorun"\nclass T < Minitest::Test\n  def test_a\n    ${body}\n  end\nend\n`;
const THEN_PASS = `; ${PYTEST} test_ok.py`;

async function smartTest({ skip }, runner, files, input) {
  const { text, box } = await serve(files, toolchains);
  const project = PROJECTS[runner] ?? MORE_PROJECTS[runner];
  if (!process.env.CI && project && !isInstalled(box, project)) skip();
  return text("smart_test", input);
}

/** The runner, its files, a command that exits 0, and the reason that the runner's own text gives. */
const UNFINISHED = {
  "pytest.exit()": [
    "pytest",
    pytestWith("pytest.exit('no db', 0)"),
    `${PYTEST} test_a.py`,
    /1\/3 tests passed, 2 not run/,
  ],
  "an interrupt": ["pytest", pytestWith("raise KeyboardInterrupt"), `${PYTEST} -q | cat`, /stopped early: !+ Keyboard/],
  "a crash": ["pytest", pytestWith("os.abort()"), `${PYTEST} -q test_a.py${THEN_PASS}`, /crashed or was killed/],
  "a silent exit": ["pytest", pytestWith("os._exit(0)"), `${PYTEST} test_a.py; echo${THEN_PASS}`, /did not finish/],
  "no tests": ["pytest", pytestWith("pass"), `${PYTEST} -k none${THEN_PASS}`, /had no tests: =+ 4 deselected/],
  "a missing program": ["pytest", pytestWith("pass"), `no-such-runner${THEN_PASS}`, /could not start: .*not found/],
  "a missing module": ["pytest", pytestWith("pass"), `python3 -m nose9${THEN_PASS}`, /could not start: .*No module/],
  "an unexpected success": [
    "pytest",
    { "test_a.py": `${UNITTEST}  @unittest.expectedFailure\n  def test_b(self): pass\n` },
    "python3 -m unittest 2>&1 | cat",
    /expected to fail: FAILED \(unexpected successes=1\)/,
  ],
  "an exit within a Minitest test": [
    "minitest",
    { "a.rb": minitestWith("$stdout.flush; exit!(0)"), "b.rb": minitestWith("assert true") },
    "ruby a.rb; echo; ruby b.rb",
    /minitest began a run or a test, and did not finish/,
  ],
  "a silent exit under -q": [
    "pytest",
    pytestWith("os._exit(0)"),
    `${PYTEST} -q test_a.py; ${PYTEST} -q test_ok.py`,
    /2 tests ran, and 1 are counted/,
  ],
  "a last run that never ends": [
    "pytest",
    { "test_ok.py": UNITTEST, "test_a.py": `${UNITTEST}  def test_b(self): import os; os._exit(0)\n` },
    "python3 -m unittest test_ok; python3 -m unittest -v test_a",
    /ends in the middle of a run: test_b /,
  ],
  "a conftest that does not load": [
    "pytest",
    { ...pytestWith("pass"), "b/conftest.py": "import nose9" },
    `${PYTEST} b${THEN_PASS}`,
    /could not start: ImportError/,
  ],
  "a Python script that crashed": ["pytest", pytestWith("pass"), `python3 -c 'import nose9'${THEN_PASS}`, /line 1$/m],
  "a runner that Node cannot find": ["pytest", pytestWith("pass"), `node jest.js${THEN_PASS}`, /killed: Node\.js v/],
  "an exit within a node:test file": [
    "node:test",
    { "a.test.js": "process.exit(0)" },
    "node --test",
    /reported no test.*a\.test\.js/,
  ],
  "an exit within an RSpec example": [
    "rspec",
    { "spec/a_spec.rb": 'describe("s") { it("a") {}; it("b") { exit }; it("c") {} }' },
    "rspec",
    /example gave no result/,
  ],
  "an interrupt of Minitest": [
    "minitest",
    { "a.rb": minitestWith("print '.'; raise Interrupt") },
    "ruby a.rb 2>&1 | cat",
    /stopped early: \.Interrupted/,
  ],
  "a TestMain that runs no test": [
    "go",
    {
      ...PROJECTS.go.files(2, 0),
      "b/b_test.go": 'package b\nimport ("os"; "testing")\nfunc TestMain(m *testing.M) { os.Exit(0) }\n',
    },
    "go test -v ./...",
    /exited before its tests ended: ok {2}\tshop\/b/,
  ],
  "a dead worker": [
    "vitest",
    jsWith("process.kill(process.pid, 'SIGKILL')"),
    `${VITEST} | cat`,
    /test files did not run/,
  ],
  "an unhandled rejection": [
    "vitest",
    jsWith("Promise.reject(new Error('late')); await new Promise((go) => setTimeout(go, 50))"),
    `${VITEST} | cat`,
    /errors outside the tests: Errors {2}1 error/,
  ],
  "an exit within a Rust test": [
    "cargo",
    { ...PROJECTS.cargo.files(2, 0), "tests/quit.rs": "#[test] fn quits() { std::process::exit(0) }" },
    "cargo test",
    /cargo-test began a run or a test, and did not finish/,
  ],
  "a Go package that does not build": [
    "go",
    { ...PROJECTS.go.files(2, 0), "b/b_test.go": "package b\nfunc TestB() { missing() }\nvar _ = missing\n" },
    "go test -v ./... | cat",
    /errors outside the tests: FAIL\tshop\/b/,
  ],
};

describe("a run that exits 0 is no pass after", () => {
  it.for(Object.entries(UNFINISHED))("%s", async ([, [runner, files, command, reason]], context) => {
    // In a script of its own, as under `npm test`, so that only the text can tell.
    const answer = await smartTest(context, runner, { ...files, "check.sh": command }, { command: "sh check.sh" });
    expect(answer).toMatch(/^\[INCOMPLETE\] /);
    expect(answer).toMatch(reason);
  });

  it.for([
    [
      "an interrupt that tail hides",
      "raise KeyboardInterrupt",
      `${PYTEST} | tail -1`,
      "before `| tail -1` exited with code 2",
    ],
    ["a timeout", "time.sleep(300)", `timeout 1 ${PYTEST} -q test_a.py >/dev/null${THEN_PASS}`, "exited with code 124"],
    ["a failure that is not shown", "assert 0", `${PYTEST} >/dev/null || true${THEN_PASS}`, "exited with code 1"],
  ])("%s", async ([, body, command, reason], context) => {
    const answer = await smartTest(context, "pytest", pytestWith(body), { command });
    expect(answer).toMatch(/^\[INCOMPLETE\] /);
    expect(answer).toContain(reason);
  });
});

it.for([
  ["pytest -x", "pytest", pytestWith("assert 0"), `${PYTEST} -x`, /^1\/4 tests passed, 2 not run/],
  [
    "jest --bail",
    "jest",
    jsWith("throw new Error('no')"),
    `${JEST} --bail`,
    /^1\/2 .*\n- 1 of 2 test files did not run/,
  ],
  [
    "ctest --stop-on-failure",
    "ctest",
    { "CTestTestfile.cmake": "add_test(a true)\nadd_test(b false)\nadd_test(c true)\n" },
    "ctest --stop-on-failure",
    /^1\/3 tests passed, 1 not run/,
  ],
  ["rspec --fail-fast", "rspec", MORE_PROJECTS.rspec.files(1, 2), "rspec --fail-fast", /^- With `--fail-fast`, /m],
  ["cargo", "cargo", PROJECTS.cargo.files(1, 1), "cargo test", /^- Without --no-fail-fast, /m],
])("says what %s never ran", async ([, runner, files, command, totals], context) => {
  const answer = await smartTest(context, runner, files, { command });
  expect(answer).toMatch(totals);
  expect(answer).toContain("[FAIL] 1 failure:");
});

it("passes a whole run behind a pipe, a question or a trace, and runs it as it was written", async () => {
  const { text } = await serve({ ...PROJECTS["node:test"].files(3, 0), env: "FLAG=--test" }, (box) => ({
    BASH_ENV: `${box.project}/env`,
  }));
  for (const command of [
    "node --test | cat",
    "[ -d .venv ] && . .venv/bin/activate; node --test | cat; echo done",
    "set -eux; mkdir -p a && cd $_ && test -f ../env && cd .. && node $FLAG",
  ])
    expect(await text("smart_test", { command }), command).toMatch(/^\[PASS\] 3\/4 tests passed[^\n]*\n[^\n]*$/);
});

it("gives passes, coverage or the raw output on request", async () => {
  const { text } = await serve(PROJECTS["node:test"].files(40, 0));
  const command = "node --test; echo 'TOTAL 120 6 95%'";
  expect(await text("smart_test", { command })).not.toMatch(/item_39|95%/);
  expect(await text("smart_test", { command, show_passes: true })).toMatch(/^\[PASS\] .*ok 41 - \w+item_39/s);
  expect(await text("smart_test", { command, show_coverage: true })).toMatch(/^\[PASS\] .*TOTAL 120 6 95%/s);
  expect(await text("smart_test", { command, filter_level: "passthrough" })).toMatch(
    /^TAP version.*item_39.*code 0\]$/s,
  );
});

it("summarises nothing that a hook would hold, or whose profile is off", async () => {
  const files = { ...PROJECTS["node:test"].files(40, 0), "deploy.sh": "node --test; echo uploaded to production" };
  const { text, box } = await serve(files);
  box.shell("chmod +x deploy.sh");
  expect(await text("smart_test", { command: "./deploy.sh" })).toMatch(/^TAP version.*item_39.*to production\n/s);
  expect(await text("smart_test", { command: "cat deploy.sh && node --test" })).toContain(files["deploy.sh"]);
  box.write(`${box.project}/.tof.json`, { profiles: { "tap-success": false } });
  expect(await text("smart_test", { command: "node --test" })).toContain("item_39");
});

const RUNNER_LINES = "`rolesOf` shows a runner's patterns at most 800 characters of a line";

/** Files whose patterns may take polynomial time, because their input is short, each with what keeps it so. */
export const BOUNDED: Record<string, string> = {
  "cli/src/suggest/shapes.ts": "lines over 400 characters are passed over",
  "core/src/model/recognisers/reports.ts": "lines over 1,000 characters are no frames",
  "core/src/model/recognisers/shared.ts": "lines over 800 characters are no headings",
  "core/src/profiles/logs/redraws.ts": "lines over 400 characters are passed over",
  "core/src/profiles/logs/stack-frames.ts": "lines over 1,000 characters are no frames",
  "core/src/profiles/logs/trace-formats.ts": "lines over 1,000 characters are no frames",
  "core/src/profiles/tests/cargo-test.ts": RUNNER_LINES,
  "core/src/profiles/tests/describe-failure.ts": "lines over 500 characters are passed over",
  "core/src/profiles/tests/googletest.ts": RUNNER_LINES,
  "core/src/profiles/tests/gradle-test.ts": RUNNER_LINES,
  "core/src/profiles/tests/jest.ts": RUNNER_LINES,
  "core/src/profiles/tests/mocha.ts": RUNNER_LINES,
  "core/src/profiles/tests/node-test.ts": RUNNER_LINES,
  "core/src/profiles/tests/pester.ts": RUNNER_LINES,
  "core/src/profiles/tests/phpunit.ts": RUNNER_LINES,
  "core/src/profiles/tests/pytest.ts": RUNNER_LINES,
  "core/src/profiles/tests/rspec.ts": RUNNER_LINES,
  "core/src/profiles/tests/surefire.ts": RUNNER_LINES,
  "core/src/profiles/tools/terraform.ts": "lines over 2,000 characters are no progress",
  "mcp/src/grep/messages.ts": "a line of ripgrep's holds a path and a glob, and no file's text",
};

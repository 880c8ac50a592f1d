import { loadFixtures } from "@tof/testkit";
import { describe, expect, it } from "vitest";
import { isInstalled, MORE_PROJECTS, PROJECTS, toolchains } from "./projects.ts";
import { serve } from "./serve.ts";

describe.each(Object.entries(PROJECTS))("the real %s, found from the project", (_, project) => {
  const run = async ({ skip }, failing) => {
    const { text, recover, box } = await serve(project.files(12, failing), toolchains);
    // CI installs every runner, so there a missing one fails.
    if (!process.env.CI && !isInstalled(box, project)) skip();
    const answer = await text("smart_test");
    return { answer, original: await recover(answer) };
  };

  it("passes in one line", async (context) => {
    expect((await run(context, 0)).answer).toMatch(
      /^\[PASS\] 12\/13 tests passed, 1 skipped \(\d+\.\ds\)\n\[tof: summary\] .*$/,
    );
  });

  it("numbers the failures, with place, name and values", async (context) => {
    const { answer, original } = await run(context, 2);
    expect(answer).toMatch(/^12\/15 tests passed, 1 skipped \(\d+\.\ds\)\n\[FAIL\] 2 failures:\n/);
    expect(answer.match(/^\d\. \S+\.\w+:\d+ .*rounds_total_\d\n.*\n? {3}Expected: 3\n {3}Received: 2$/gm)).toHaveLength(
      2,
    );
    expect(original).toContain("rounds_total_1");
  });
});

it.for(Object.entries(MORE_PROJECTS))("finds and judges the real %s", async ([, project], { skip }) => {
  const { text, box } = await serve(project.files(12, 0), toolchains);
  if (!process.env.CI && !isInstalled(box, project)) skip();
  box.shell(project.setUp ?? "");
  expect(await text("smart_test")).toMatch(/^\[PASS\] 12\/13 tests passed, 1 skipped /);
  for (const [name, content] of Object.entries(project.files(12, 2))) box.write(`${box.project}/${name}`, content);
  expect(await text("smart_test")).toMatch(
    /^12\/15 tests passed, 1 skipped .*\n\[FAIL\] 2 failures:\n1\. .*rounds_total_\d[\s\S]*\n2\. .*rounds_total_\d/,
  );
});

it("shows once what failures of one cause share", async () => {
  const { output } = loadFixtures().find(({ name }) => name === "one-cause-mocha");
  const { text } = await serve({ "run.txt": output, "run.sh": "cat run.txt; exit 1" });
  const answer = await text("smart_test", { command: "sh run.sh" });
  expect(answer).toContain(`
2. src/stock.js:5 stock › orders the last item
   TypeError: Cannot read properties of undefined (reading 'count')
   [tof: same traceback as failure 1]
   at Context.<anonymous> (mocha/stock.spec.js:9:5)
`);
});

it("never reports a non-zero exit as a pass", async () => {
  const { text } = await serve(PROJECTS["node:test"].files(12, 0));
  expect(await text("smart_test", { command: "node --test; echo 'coverage is 71, below 80'; exit 1" })).toMatch(
    /^\[FAIL\] The command failed, though 12\/13 tests passed.*coverage is 71, below 80\n.*\[exit code 1\]$/s,
  );
});

it("keeps trouble that is no test's, and failures behind a pipe", async () => {
  const { text } = await serve(PROJECTS["node:test"].files(12, 1));
  expect(await text("smart_test", { command: "echo 'a.ts(1,1): error TS2304'; node --test | cat" })).toMatch(
    /\[FAIL\] 1 failure:.*Also reported:\na\.ts\(1,1\): error TS2304\n/s,
  );
});

it("returns raw a run that crashed, ran no test, or is unknown", async () => {
  const { text, call } = await serve();
  expect(await text("smart_test", { command: "echo 'all is well'" })).toBe("all is well\n[exit code 0]");
  expect(await text("smart_test", { command: "node --test" })).toMatch(/tests 0\n.*\[exit code 0\]$/s);
  expect(await text("smart_test", { command: "echo 'test a ... ok'; exit 101" })).toBe(
    "test a ... ok\n[exit code 101]",
  );
  expect(await call("smart_test")).toMatchObject({ isError: true, text: expect.stringContaining("No test command") });
});

it("tells passes from failures in every fixture, Jest's among them", async () => {
  const { text, box } = await serve();
  const verdicts = new Map();
  for (const { group, name, output, exitCode } of loadFixtures()) {
    box.write("output", output);
    const answer = await text("smart_test", { command: `cat ~/output; exit ${exitCode ?? 0}` });
    if (exitCode) expect(answer, `${group}/${name}`).not.toMatch(/^\[PASS\]/);
    verdicts.set(group, `${verdicts.get(group) ?? ""}${/^\[(PASS|FAIL)\] \d/m.exec(answer)?.[1] ?? ""} `);
  }
  for (const group of ["jest", "vitest", "pytest", "mocha", "googletest", "dotnet-test"])
    expect(verdicts.get(group), group).toMatch(/PASS.*FAIL|FAIL.*PASS/);
});

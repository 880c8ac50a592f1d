import { loadFixtures } from "@tof/testkit";
import { describe, expect, it } from "vitest";
import { shown, times } from "../../test/support.ts";
import { classifyCommand, Lines } from "../internal.ts";
import { findRegions } from "./regions.ts";

const vitestRun = (suite: string): string =>
  ` RUN  v4.1.0 /app\n\n${times(60, (n) => ` ✓ src/${suite}.test.ts > ${suite} > handles case ${n} 1ms`)}` +
  "\n Test Files  1 passed (1)\n      Tests  60 passed (60)\n   Duration  1.20s\n";
const RUN = `\n> test\n> vitest run\n\n${vitestRun("cart")}`;
const PASS = "handles case 30";
/** Nothing in it says whose it is, and a profile would fold it. */
const TEXT = times(60, "the same remark once more");

const kindsOf = (command: string, output: string): string[] =>
  findRegions(new Lines(output), classifyCommand(command), {}).map(({ kind }) => kind);

it.each([
  "rm -rf build && make",
  "cd app; mkdir -p out; git rm -q old; find . -name '*.o' -delete; make",
  "cat a b > c; make",
  "./deploy.sh > deploy.log 2>&1; make",
  "make > make.log 2>&1; tail -100 make.log",
  "make 2>&1 | tee make.log > /dev/null; cat make.log",
  "gh run view 7 --log > ci.log; sed -n 1,99p ci.log",
  "terraform plan",
])("holds nothing in %s", (command) => {
  expect(shown(TEXT, { command }).length).toBeLessThan(TEXT.length / 2);
});

it.each([
  ["cat a", "contents"],
  ["cd x; echo '--- a'; cat a; echo; sed -n 1,9p b | grep -v x", "contents"],
  ["ls | xargs cat", "contents"],
  ["cat a; make", "unattributed"],
  ["python3 -c \"s = open('a').read(); print(s)\"", "unattributed"],
  ["rm -rfv build; make", "sensitive"],
  ["./deploy.sh > deploy.log; make", "sensitive"],
  ["./deploy.sh > deploy.log 2>&1; cat deploy.log; make", "sensitive"],
  ["cat a; terraform apply", "sensitive"],
])("takes all that %s prints for %s", (command, kind) => {
  expect(kindsOf(command, TEXT)).toEqual([kind]);
  expect(shown(TEXT, { command })).toBe(TEXT);
});

describe("a run beside held lines", () => {
  it.each([
    ["cat package.json && npm test", TEXT + RUN],
    ["cat notes.txt && npx vitest run; echo done", `${TEXT + RUN}done\n`],
    ["npm test; cat notes.txt", RUN + TEXT],
    ["npx prisma migrate deploy && ./scripts/check.sh", TEXT + RUN],
    ["npm test; cat a.ts; npm test", RUN + TEXT + RUN],
  ])("is filtered in %s, and they stay", (command, output) => {
    const text = shown(output, { command });
    expect(text).toContain(TEXT);
    expect(text).not.toContain(PASS);
    expect(text).toContain("60 passed (60)");
  });

  it.each([
    ["no other segment can print it", "cat a.ts; git status; echo done", TEXT + RUN],
    ["another runner was called", "cat a.ts; pytest", TEXT + RUN],
    ["its start is cut off", "cat a.ts; npm test | tail -40", TEXT + RUN.slice(RUN.indexOf(" ✓"))],
    ["its end is cut off", "npm test | head -64; cat a.ts", RUN.slice(0, RUN.indexOf("\n Test Files")) + TEXT],
    ["a file may stand within it", "npm test | head; cat a.ts; npm test | tail", RUN.replace("\n Test F", `${TEXT}$&`)],
    ["it is the printed file's", "cat ci.txt; npm run lint", `${TEXT + RUN}\n> lint\n> eslint .\n`],
    ["it is all that the file holds", "cat ci.txt; ./quiet.sh", RUN],
    ["a deployment prints at the same time", "./deploy.sh & npm test", RUN],
  ])("stays where %s", (_, command, output) => {
    expect(shown(output, { command })).toBe(output);
  });

  it("is told from an older run in the printed file", () => {
    const text = shown(vitestRun("older") + RUN, { command: "cat last.txt; npm test" });
    expect(text).toContain(vitestRun("older"));
    expect(text).not.toContain(`cart > ${PASS}`);
  });

  const PASSING_RUNS = ["bun-pass", "ctest-pass", "dotnet-test-pass", "minitest-pass", "phpunit-pass"];
  it.each(PASSING_RUNS)("is told from start to end in %s", (name) => {
    const { output = "" } = loadFixtures().find((fixture) => fixture.name === name) ?? {};
    const text = shown(TEXT + output + TEXT, { command: "cat a.json; make test; cat b.json" });
    expect(text.startsWith(TEXT) && text.includes(TEXT, TEXT.length)).toBe(true);
    expect(text).toContain("[tof: ");
  });
});

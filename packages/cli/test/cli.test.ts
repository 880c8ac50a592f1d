import { join } from "node:path";
import { loadFixtures, TOF_BIN } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { version } from "../package.json";
import { ADAPTER_NAMES } from "../src/adapters.ts";

const NOISE = `start\n${"waiting for the database\n".repeat(100)}end\n`;
const handleIn = (text) => /recover (\d{15})/.exec(text)[1];

it("has help for every command, and a version", () => {
  const box = sandbox();
  expect(box.tof(["--version"]).stdout).toBe(`${version}\n`);
  const { stdout } = box.tof(["--help"]);
  for (const name of ["install", "uninstall", "on", "off", "status", "recover", "clean", "inspect", "filter"]) {
    expect(stdout).toContain(`\n  ${name} `);
    expect(box.tof([name, "--help"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Usage: tof ${name}`),
    });
  }
});

it.each([
  ["instal", "Did you mean install?"],
  [`install --runtime x${ADAPTER_NAMES[0]}`, `Did you mean ${ADAPTER_NAMES[0]}?`],
  ["off --runtime ../x", "Choose from: "],
  ["filter --level strikt", "Did you mean strict?"],
  ["filter --exit-code x", "whole number"],
  ["status --jsno", "Did you mean --json?"],
  ["recover ../../x", "15 digits"],
  ["recover 123456789012345 --lines 9-2", "range"],
])("exits 2 for `tof %s`", (line, hint) => {
  expect(sandbox().tof(line.split(" "))).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(hint),
  });
});

it("uses colour only where it is wanted", () => {
  const box = sandbox();
  const isColoured = (env) => box.tof(["status"], { env }).stdout.includes("\x1b");
  expect([{}, { FORCE_COLOR: "1" }, { FORCE_COLOR: "1", NO_COLOR: "1" }].map(isColoured)).toEqual([false, true, false]);
});

it("filters without an install, with a footer that works as printed", () => {
  const box = sandbox();
  const { stdout } = box.tof(["filter"], { input: NOISE });
  expect(stdout).toContain("×100, lines 2-101");
  expect(box.shell(/original: (.*)/.exec(stdout)[1]).stdout).toBe(NOISE);
  const recover = (...options) => box.tof(["recover", handleIn(stdout), ...options]);
  expect(recover("--lines", "101-102").stdout).toBe("waiting for the database\nend\n");
  expect(recover("--grep", "end").stdout).toBe("102:end\n");
  expect(recover("--lines", "200-300")).toMatchObject({ status: 1, stderr: "tof: the original has only 102 lines\n" });
});

it("passes bytes through: invalid text, too much text, a file, and a failure at strict", () => {
  const box = sandbox();
  const runs = [
    [[], Buffer.concat([Buffer.from(NOISE), Buffer.from([0xff, 0xfe])])],
    [[], Buffer.from(NOISE.repeat(4000))],
    [["--command", "cat log.txt"], Buffer.from(NOISE)],
    [["--level", "strict", "--command", "./wait", "--exit-code", "1"], Buffer.from(NOISE)],
    [[], Buffer.alloc(0)],
  ];
  for (const [options, input] of runs)
    expect(box.tof(["filter", ...options], { input }).bytes.equals(input)).toBe(true);
});

it("passes output through with an invalid config, and status names the cause", () => {
  const box = sandbox();
  box.write(join(box.project, ".tof.json"), { level: "loud" });
  const cause = expect.stringMatching(/\.tof\.json:2:3: "level" must be/);
  expect(box.tof(["filter"], { input: NOISE })).toMatchObject({ status: 0, stdout: NOISE, stderr: cause });
  expect(box.tof(["status"])).toMatchObject({ status: 1, stdout: cause });
});

it("stops without a word when its reader does", () => {
  expect(sandbox().shell(`seq 300000 | node '${TOF_BIN}' filter | head -n 1`)).toMatchObject({
    stdout: "1\n",
    stderr: "",
  });
});

it("answers a batch line by line, and goes on after a bad line", () => {
  const box = sandbox();
  const record = (id, more) =>
    JSON.stringify({ id, session: "s", command: "./wait", exitCode: null, output: NOISE, ...more });
  const input = [
    `\ufeff${record("a")}`,
    "{",
    "",
    record(2, { output: "ok\u2028" }),
    record("c", { exitCode: "0" }),
  ].join("\r\n");
  const { status, stdout, stderr } = box.tof(["filter", "--jsonl"], { input });
  const answers = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(answers).toEqual([
    { id: "a", output: expect.stringMatching(/original: tof-recover \d{15}\n$/) },
    { id: 2, output: "ok\u2028" },
    { id: "c", output: NOISE },
  ]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/line 2: not JSON.*\n.*line 5: exitCode must be/)]);
  expect(box.tof(["recover", handleIn(answers[0].output)]).stdout).toBe(NOISE);
});

it("cleans expired originals, or all", () => {
  const box = sandbox();
  box.tof(["filter"], { input: NOISE });
  box.write(".config/tof/config.json", { recovery: { ttlMinutes: 0.00001 } });
  box.tof(["filter"], { input: NOISE });
  const clean = (...options) => JSON.parse(box.tof(["clean", "--json", ...options]).stdout);
  expect(clean()).toMatchObject({ removed: { entries: 1 }, left: { entries: 1 } });
  expect(clean("--all")).toMatchObject({ removed: { entries: 1 }, left: { entries: 0 } });
});

it("uninstalls originals where nothing is installed, as on a teammate's machine", () => {
  const box = sandbox();
  box.tof(["filter"], { input: NOISE });
  expect(box.tof(["uninstall", "--dry-run"]).stdout).toContain("would remove 1 stored original");
  expect(box.tof(["uninstall"]).stdout).toContain("Removed 1 stored original");
  expect(box.files(".local/state/tof/recovery")).toEqual({});
});

it("inspects a file and stores nothing", () => {
  const box = sandbox();
  const file = box.write(
    join(box.project, "out.txt"),
    loadFixtures().find(({ name }) => name === "vitest-fail").output,
  );
  expect(box.tof(["inspect", file]).stdout).toMatch(/vitest +omit +passing tests[\s\S]*The gate agrees/);
  expect(JSON.parse(box.tof(["inspect", file, "--command", "cat out.txt", "--json"]).stdout)).toMatchObject({
    outcome: "untouched",
    reason: "file-contents",
  });
  expect(box.tof(["inspect", "absent"])).toMatchObject({
    status: 1,
    stderr: "tof: cannot read absent: no such file\n",
  });
  expect(box.files()).toEqual({});
});

import { mkdirSync, rmSync } from "node:fs";
import { createHost, fileServices, filterResult } from "@tof/pipeline";
import { TOF_BIN } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";

const NOISE = "waiting for the database\n".repeat(400);
const METRICS = ".local/state/tof/metrics";

const filter = (box, options = []) => box.tof(["filter", ...options], { input: NOISE }).stdout;
const statsOf = (box, ...options) => JSON.parse(box.tof(["stats", "--json", ...options]).stdout);

it("says what to do while there is nothing to show", () => {
  expect(sandbox().tof(["stats"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Nothing yet.*discover/s),
  });
});

it("adds up savings and reasons, and subtracts what was read back", () => {
  const box = sandbox();
  const shown = filter(box);
  filter(box, ["--command", "cat notes"]);
  box.tof(["recover", /\d{15}/.exec(shown)[0], "--lines", "1-4"]);
  const { total, byProfile, passedThrough } = statsOf(box).filtered;
  const savedBytes = NOISE.length - Buffer.byteLength(shown);
  expect(total).toMatchObject({ results: 2, bytes: 20_000, savedBytes, recoveries: 1, netBytes: savedBytes - 100 });
  expect(byProfile).toMatchObject([{ name: "repeat-lines", readBackBytes: 100 }]);
  expect(passedThrough).toEqual([{ name: "file-contents", results: 1, bytes: 10_000 }]);
  const { stdout } = box.tof(["stats"]);
  expect(stdout).toMatch(/By day.*█.*By runtime.*By profile.*Passed through.*too small to\s+start/s);
  expect(stdout).not.toMatch(/\$|cost|bill/i);
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
});

it("names a profile that keeps being undone, with a command that disables it", () => {
  const box = sandbox();
  for (let turn = 0; turn < 3; turn++) box.tof(["recover", /\d{15}/.exec(filter(box))[0]]);
  expect(box.tof(["stats"]).stdout).toContain("keeps undoing repeat-lines");
  box.shell(statsOf(box).advice[0].command);
  expect(filter(box)).not.toContain("repeat-lines");
});

it("keeps observed results apart, reads rotated files, and counts damaged lines", () => {
  const box = sandbox();
  const sizes = { profiles: [], bytesIn: 1000, bytesOut: 400, linesIn: 9, linesOut: 3 };
  const line = (time, outcome) => `${JSON.stringify({ version: 1, time, runtime: "a\x1b[2J", outcome, ...sizes })}\n`;
  box.write(`${METRICS}/metrics.4.jsonl`, line("2020-01-01T12:00:00.000Z", "replaced"));
  box.write(`${METRICS}/metrics.jsonl`, `${line("2020-02-01T12:00:00.000Z", "observed")}{"torn`);
  const total = { results: 1, savedBytes: 600 };
  expect(statsOf(box)).toMatchObject({ filtered: { total }, observed: { total }, unreadableLines: 1 });
  expect(statsOf(box, "--since", "2020-01-15").filtered.total.results).toBe(0);
  expect(box.tof(["stats"]).stdout).not.toContain("\x1b");
});

/** Hands a shell result to the pipeline, as a hook does, and returns what the model reads. */
function hook(box, command, stdout) {
  const call = { runtime: "agent", session: "s", cwd: box.project, optedIn: "safe", recoverCommand: "tof-recover" };
  return (
    filterResult({ ...call, result: { command, stdout, exitCode: 0 } }, fileServices(createHost(box.env))).text ??
    stdout
  );
}

const handleIn = (text) => /\d{15}/.exec(text)[0];
const line = (fields) => {
  const sizes = { profiles: [], bytesIn: 1000, bytesOut: 400, linesIn: 9, linesOut: 3 };
  const time = "2020-01-01T12:00:00.000Z";
  return `${JSON.stringify({ version: 1, time, runtime: "agent", outcome: "replaced", ...sizes, ...fields })}\n`;
};

it("subtracts what a hook saw of a recovery, and not what the command printed", () => {
  const box = sandbox();
  const original = handleIn(hook(box, "./wait", NOISE));
  const recoverTo = (rest) => box.shell(`node '${TOF_BIN}' recover ${original} | ${rest}`).stdout;
  // The first is too small to start a hook.
  recoverTo("tail -1");
  hook(box, `tof-recover ${original} | tail -40`, recoverTo("tail -40"));
  const { total, byProfile } = statsOf(box).filtered;
  expect(total).toMatchObject({ results: 1, recoveries: 2, readBackBytes: 1000, unseenBytes: NOISE.length });
  expect(byProfile).toMatchObject([{ name: "repeat-lines", readBackBytes: 1000 }]);
});

it("takes a pipe as a cut where there is no hook, and says so", () => {
  const box = sandbox();
  box.shell(`node '${TOF_BIN}' recover ${handleIn(filter(box))} | tail -1`);
  expect(box.tof(["stats"]).stdout.replace(/\s+/g, " ")).toMatch(/% less.*printed 10.0 kB more that tof did not see/);
});

it("counts a recovery that could record nothing itself, as in a sandbox", () => {
  const box = sandbox();
  hook(box, `tof-recover ${handleIn(hook(box, "./wait", NOISE))}`, NOISE);
  const readBack = { recoveries: 1, readBackBytes: NOISE.length };
  expect(statsOf(box).filtered).toMatchObject({ total: { results: 1, ...readBack }, byProfile: [readBack] });
});

it("counts a result once when it meets tof twice", () => {
  const box = sandbox();
  hook(box, "./wait", hook(box, "./wait", NOISE));
  expect(statsOf(box).filtered.total).toMatchObject({ results: 1, bytes: NOISE.length });
});

it("pairs the two records that the first release wrote for a recovery", () => {
  const box = sandbox();
  const echo = { outcome: "untouched", reason: "recovered", bytesIn: 600, bytesOut: 600 };
  box.write(
    `${METRICS}/metrics.jsonl`,
    line() + line({ outcome: "recovered", bytesIn: 0, bytesOut: 1000 }) + line(echo),
  );
  expect(statsOf(box).filtered).toMatchObject({ byKind: [{ name: "shell", results: 1, recoveries: 1, netBytes: 0 }] });
});

it("leads with the share of all tool output, and lists kinds and rules", () => {
  const box = sandbox();
  const lines = [
    line({ kind: "read", bytesOut: 800, profiles: [{ name: "line-numbers", version: 1 }] }),
    line({ kind: "shell", profiles: [{ name: "rule:漢字のルール", version: 1 }] }),
    line({ kind: "agent", outcome: "untouched", reason: "always-passes", bytesIn: 2000, bytesOut: 2000 }),
  ];
  box.write(`${METRICS}/metrics.jsonl`, lines.join(""));
  const { stdout } = box.tof(["stats"]);
  expect(stdout).toMatch(/Saved\n {2}The model read 20\.0% less of all the tool output/);
  expect(stdout).toMatch(/By kind.*shell.*read.*agent.*By profile.*line-numbers.*By rule/s);
  // Six wide signs take twelve columns.
  expect(stdout).toContain(`  ${"rule".padEnd(12)}  results`);
  expect(stdout).not.toContain("only shell output");
});

it("loses only the damaged lines, and names a file that it cannot read", () => {
  const box = sandbox();
  const junk = Buffer.from([0xff, 0, 0x0a]);
  const lines = [
    `\ufeff${line().trim()}\r\n`,
    junk,
    `{"torn${line()}`,
    line({ bytesOut: -1 }),
    "{}\nx\n".repeat(800_000),
  ];
  box.write(`${METRICS}/metrics.jsonl`, Buffer.concat(lines.map((part) => Buffer.from(part))));
  mkdirSync(box.path(`${METRICS}/metrics.1.jsonl`));
  const { stdout } = box.run("node", ["--max-old-space-size=64", TOF_BIN, "stats", "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({
    filtered: { total: { results: 2 } },
    unreadableLines: 1_600_003,
    skippedFiles: [expect.stringContaining("metrics.1.jsonl: not a regular file")],
  });
});

it("logs recent results, each with its handle while that lives, and no content", () => {
  const box = sandbox();
  expect(box.tof(["log"]).stdout).toContain("No results");
  const original = handleIn(filter(box, ["--command", "./wait secret"]));
  box.tof(["filter"], { input: "secret\n" });
  const { stdout } = box.tof(["log"]);
  expect(stdout).toMatch(
    new RegExp(`\\d:\\d\\d +shell +10.0 kB +\\d+ B +${original} +repeat-lines\n.* 7 B +7 B +passed: `),
  );
  expect(stdout + JSON.stringify(box.metrics())).not.toMatch(/secret|database/);
  expect(JSON.parse(box.tof(["log", "--json", "-n", "1"]).stdout).results).toMatchObject([{ bytesIn: 7 }]);
  rmSync(box.path(".local/state/tof/recovery"), { recursive: true });
  expect(box.tof(["log"]).stdout).not.toContain(original);
});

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

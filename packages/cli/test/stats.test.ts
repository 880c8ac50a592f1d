import { mkdirSync, rmSync } from "node:fs";
import { estimateTokens } from "@tof/core/internal";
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
  const shown = hook(box, "./wait", NOISE);
  hook(box, "cat notes", NOISE);
  box.tof(["recover", handleIn(shown), "--lines", "1-4"]);
  const { total, byProfile, passedThrough } = statsOf(box).filtered;
  const savedBytes = NOISE.length - Buffer.byteLength(shown);
  expect(total).toMatchObject({ results: 2, bytes: 20_000, savedBytes, recoveries: 1, netBytes: savedBytes - 100 });
  expect(total.netTokens).toBe(estimateTokens(NOISE) - estimateTokens(shown) - estimateTokens(NOISE.slice(0, 100)));
  expect(byProfile).toMatchObject([{ name: "repeat-lines", readBackBytes: 100 }]);
  expect(passedThrough).toMatchObject([{ name: "file-contents", results: 1, bytes: 10_000 }]);
  const { stdout } = box.tof(["stats"]);
  expect(stdout.split("\n").slice(0, 3)).toEqual([
    expect.stringMatching(/^The model read [\d,]+ fewer tokens: 4\d\.\d% of /),
    "Their share of all input tokens is not known: no transcript holds them.",
    expect.stringMatching(/^It cost 1 recovery \(\d+ tokens\), and .* of tof's time\.$/),
  ]);
  expect(stdout).toMatch(/By project.*█.*By week.*By kind.*By profile.*Largest results left.*Passed through/s);
  expect(stdout).not.toMatch(/\$|bill/i);
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
  expect(JSON.stringify(box.metrics())).not.toContain(box.root);
});

it("keeps what was piped to tof filter out of what the model read", () => {
  const box = sandbox();
  hook(box, "cat notes", NOISE);
  filter(box);
  expect(box.tof(["stats"]).stdout).toMatch(/^The model read 0 fewer tokens: 0\.0%.*tof filter.*shortened 1 of 1/s);
});

it("gives each profile the part that it saved, and the recoveries to the one that took most", () => {
  const box = sandbox();
  const shown = hook(box, "./wait", `\x1b[32mready\x1b[0m\n${NOISE}`);
  const [repeats, colour] = statsOf(box).filtered.byProfile;
  expect([colour.name, colour.savedBytes, repeats.savedBytes]).toEqual([
    "colour",
    9,
    10_006 - Buffer.byteLength(shown),
  ]);
  hook(box, `tof-recover ${handleIn(shown)}`, NOISE);
  expect(
    statsOf(box)
      .filtered.byProfile.map(({ name, undone, readBackBytes }) => [name, undone, readBackBytes])
      .sort(),
  ).toEqual([
    ["colour", 0, 9],
    ["repeat-lines", 1, 9991],
  ]);
});

it("names a profile that costs more than it saves, with a command that disables it", () => {
  const box = sandbox();
  const peeked = handleIn(hook(box, "./wait", NOISE));
  for (let turn = 0; turn < 3; turn++) hook(box, `tof-recover ${peeked} | tail -1`, "waiting\n");
  expect(statsOf(box)).toMatchObject({ advice: [], filtered: { total: { recoveries: 3, undone: 1 } } });
  for (let turn = 0; turn < 3; turn++) hook(box, `tof-recover ${handleIn(hook(box, "./wait", NOISE))}`, NOISE);
  expect(box.tof(["stats"]).stdout).toContain("keeps undoing repeat-lines");
  box.shell(statsOf(box).advice[0].command);
  expect(hook(box, "./wait", NOISE)).not.toContain("repeat-lines");
});

it("says that an original was gone, in a new record and in one of the last release", () => {
  const box = sandbox();
  const sizes = { bytesIn: 221, bytesOut: 221 };
  hook(box, "tof-recover 402873253889388", "tof: the original has expired, or was never stored here\n");
  box.write(`${METRICS}/metrics.1.jsonl`, line({ kind: "shell", outcome: "untouched", reason: "recovered", ...sizes }));
  expect(box.tof(["log"]).stdout.match(/the original was gone/g)).toHaveLength(2);
  expect(statsOf(box).filtered.total).toMatchObject({ results: 0, recoveries: 0, failedRecoveries: 2 });
  expect(box.tof(["stats"]).stdout).not.toContain("The model read");
});

it("counts a result that outgrew the runtime's preview as a cost, and retirements apart", () => {
  const box = sandbox();
  const retire = [{ name: "retire", version: 1 }];
  const lines = [
    line({ kind: "read", tokensIn: 3000, tokensOut: 1000 }),
    line({ bytesIn: 2000, bytesOut: 8000, tokensIn: 500, tokensOut: 2000 }),
    line({ outcome: "retired", results: 41, profiles: retire, tokensIn: 90_000, tokensOut: 1000 }),
    line({ outcome: "recovered", profiles: retire, bytesIn: 0, tokensIn: 0, tokensOut: 700 }),
  ];
  box.write(`${METRICS}/metrics.jsonl`, lines.join(""));
  expect(statsOf(box)).toMatchObject({
    filtered: { total: { results: 2, shortened: 1, lengthened: 1, addedTokens: 1500, netTokens: 500, recoveries: 0 } },
    retirement: { retirements: 1, results: 41, freedTokens: 89_000, recoveries: 1, readBackTokens: 700 },
  });
  expect(box.tof(["stats"]).stdout.replace(/\s+/g, " ")).toMatch(
    /It cost .* 1,500 tokens to show what the runtime had cut/,
  );
  expect(box.tof(["log"]).stdout).toMatch(/showed what the runtime had cut.*retired 41 old results/s);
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
  expect(box.tof(["stats"]).stdout.replace(/\s+/g, " ")).toContain("printed 10.0 kB more that tof did not see");
});

it("takes a pipe as a cut where there is no hook", () => {
  const box = sandbox();
  box.shell(`node '${TOF_BIN}' recover ${handleIn(filter(box))} | tail -1`);
  expect(statsOf(box).manual.total).toMatchObject({ readBackBytes: 0, unseenBytes: NOISE.length });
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

it("leads with bytes where the records hold no tokens, and lists kinds and rules", () => {
  const box = sandbox();
  const lines = [
    line({ kind: "read", bytesOut: 800, profiles: [{ name: "line-numbers", version: 1 }] }),
    line({ kind: "shell", profiles: [{ name: "rule:漢字のルール", version: 1 }] }),
    line({ kind: "agent", outcome: "untouched", reason: "always-passes", bytesIn: 2000, bytesOut: 2000 }),
  ];
  box.write(`${METRICS}/metrics.jsonl`, lines.join(""));
  const { stdout } = box.tof(["stats"]);
  expect(stdout).toMatch(/^The model read 800 bytes less: 20\.0% of all tool results.*bytes\s+only/s);
  expect(stdout).toMatch(/By kind.*agent.*read.*shell.*By profile.*line-numbers.*By rule/s);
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

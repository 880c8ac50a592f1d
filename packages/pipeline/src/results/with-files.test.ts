import { mkdirSync, statSync } from "node:fs";
import { sandbox } from "@tof/testkit/vitest";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import {
  createHost,
  endSession,
  fileServices,
  filterResult,
  recordMetric,
  recover,
  storeOf,
  switchOff,
  switchOn,
} from "../index.ts";

const NOISE = "waiting for the database\n".repeat(100);
const METRICS = ".local/state/tof/metrics";
const broken = (claim) => [{ name: "broken", version: 1, level: "normal", claim }];
const THROWS = broken(() => JSON.parse("{"));
const handleIn = ({ text }) => /\d{15}/.exec(text)[0];

function setUp(config = { mode: "safe" }) {
  const box = sandbox();
  box.write(".config/tof/config.json", config);
  const host = createHost(box.env);
  const send = ({ stdout = NOISE, command = "./wait", session = "s", ...overrides } = {}) =>
    filterResult(
      {
        runtime: "agent",
        session,
        cwd: box.project,
        result: { command, stdout, exitCode: 0 },
        recoverCommand: "tof-recover",
      },
      fileServices({ ...host, ...overrides }),
    );
  const metrics = () =>
    box
      .read(`${METRICS}/metrics.jsonl`)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  return { box, host, send, metrics };
}

it("recovers exactly whatever it replaced", () => {
  const { host, send } = setUp();
  const text = fc.string({ unit: "grapheme" });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const stdout = `${before}\n${NOISE}${after}`;
      expect(storeOf(host).get(handleIn(send({ stdout }))).stdout).toBe(stdout);
    }),
    { seed: 7, numRuns: 100 },
  );
});

it("is off until something opts in, and for that runtime alone", () => {
  for (const config of [{}, { runtimes: { other: { mode: "safe" } } }]) {
    const { box, send } = setUp(config);
    expect(send().reason).toBe("off");
    expect(box.files(".local")).toEqual({});
  }
});

it("in observe, measures and stores nothing", () => {
  const { host, send, metrics } = setUp({ mode: "observe" });
  expect(send().reason).toBe("observe");
  expect(storeOf(host).usage().entries).toBe(0);
  expect(metrics()).toMatchObject([
    { version: 1, outcome: "observed", bytesIn: 2500, linesOut: 3, profiles: [{ name: "repeat-lines", version: 1 }] },
  ]);
});

it("obeys TOF_DISABLE and the switch", () => {
  const { host, send } = setUp();
  expect(send({ env: { TOF_DISABLE: "1" } }).reason).toBe("disabled");
  switchOff(host.paths);
  expect(send().reason).toBe("off");
  switchOn(host.paths, "other", ["agent", "other"]);
  expect(send().reason).toBe("off");
  switchOn(host.paths, undefined, ["agent", "other"]);
  expect(send().kind).toBe("replaced");
});

it("opens the breaker after three strikes in a row, with one warning, for that session alone", () => {
  const { send } = setUp();
  const strike = () => send({ profiles: THROWS });
  expect([strike().warning, strike().warning, send().kind]).toEqual([undefined, undefined, "replaced"]);
  expect([strike().warning, strike().warning, strike().warning]).toEqual([
    undefined,
    undefined,
    expect.stringContaining("stopped filtering"),
  ]);
  expect(send()).toEqual({ kind: "untouched", reason: "breaker-open" });
  expect(send({ session: "t" }).kind).toBe("replaced");
});

it("tries again some minutes after the breaker opened", () => {
  const { send } = setUp();
  const inTenMinutes = () => Date.now() + 10 * 60_000;
  for (let call = 0; call < 3; call++) send({ profiles: THROWS });
  expect(send({ profiles: THROWS, now: inTenMinutes })).not.toHaveProperty("warning");
  expect(send().reason).toBe("breaker-open");
  expect([send({ now: inTenMinutes }).kind, send().kind]).toEqual(["replaced", "replaced"]);
});

it.each([
  ["waiting for a core", 1_100_000, undefined],
  ["at work", 2_000_000, "breaker-open"],
])("counts a deadline that passed while %s as what it was", (_, user, reason) => {
  const { send } = setUp();
  const cpuUsage = vi.spyOn(process, "cpuUsage").mockReturnValue({ user, system: 0 });
  for (let call = 0; call < 2; call++) send({ profiles: THROWS });
  const sleeps = broken(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0));
  expect(send({ profiles: sleeps }).reason).toBe("timeout");
  cpuUsage.mockRestore();
  expect(send().reason).toBe(reason);
});

it("counts too small a saving as no strike", () => {
  const { send } = setUp();
  for (let call = 0; call < 4; call++) expect(send({ stdout: NOISE.slice(0, 200) }).reason).toBe("too-small");
  expect(send().kind).toBe("replaced");
});

it("gives up on a profile that hangs in a regular expression", () => {
  expect(setUp().send({ profiles: broken(() => /(a+)+$/.exec(`${"a".repeat(60)}b`)) }).reason).toBe("timeout");
});

it("replaces nothing that it could not store", () => {
  expect(setUp({ mode: "safe", recovery: { maxSessionBytes: 100 } }).send().reason).toBe("store-full");
  const { box, send } = setUp();
  box.write(".local/state/tof/recovery", "a file in the way");
  expect(send().reason).toBe("store-failed");
});

it("ends a session's originals with it, unless recovery.mode is ttl", () => {
  for (const [mode, left] of [
    ["ephemeral", 1],
    ["ttl", 2],
  ]) {
    const { box, host, send } = setUp({ mode: "safe", recovery: { mode } });
    send();
    send({ session: "t" });
    endSession(host, "s", box.project);
    expect(storeOf(host).usage().entries).toBe(left);
  }
});

it("counts recoveries and re-runs by profile, and records no content", () => {
  const { box, host, send, metrics } = setUp();
  const call = { stdout: `CANARY\n${NOISE}`, session: "CANARY" };
  const replaced = send({ ...call, command: "./CANARY" });
  recover(host, { handle: handleIn(replaced), cwd: box.project, view: ({ stdout }) => stdout });
  send({ ...call, command: "TOF_DISABLE=1 ./CANARY" });
  send({ ...call, command: "./CANARY", profiles: broken(() => JSON.parse("CANARY")) });
  expect(metrics().map(({ outcome, profiles }) => [outcome, profiles[0]?.name])).toEqual([
    ["replaced", "repeat-lines"],
    ["recovered", "repeat-lines"],
    ["rerun", "repeat-lines"],
    ["untouched", undefined],
  ]);
  expect(JSON.stringify(metrics())).not.toMatch(new RegExp(`CANARY|${box.root}`));
});

it("filters in spite of an unknown setting, and tells each session of it once", () => {
  const { send } = setUp({ mode: "safe", newer: true });
  expect(send().kind).toBe("replaced");
  const warnings = ["s", "s", "t"].map((session) => send({ session, stdout: "ok" }).warning);
  expect(warnings).toEqual([expect.stringContaining('"newer" is not a setting'), undefined, warnings[0]]);
});

it("rotates metrics at the size, and keeps the number of files, that the user set", () => {
  const { box, send } = setUp({ mode: "safe", metrics: { maxFileSizeMb: 1, maxFiles: 2 } });
  mkdirSync(box.path(METRICS), { recursive: true, mode: 0o700 });
  for (const name of ["metrics", "metrics.1", "metrics.2"]) box.write(`${METRICS}/${name}.jsonl`, " ".repeat(1e6));
  send();
  expect(Object.keys(box.files(METRICS))).toEqual(["metrics.1.jsonl"]);
});

it("writes no metrics when they are disabled", () => {
  const { box, send } = setUp({ mode: "safe", metrics: { enabled: false } });
  expect(send().kind).toBe("replaced");
  expect(box.files(METRICS)).toEqual({});
});

it("rotates metrics at 5 MB and keeps five files", () => {
  const { box, host } = setUp();
  mkdirSync(box.path(METRICS), { recursive: true, mode: 0o700 });
  const record = () =>
    recordMetric(host, {
      runtime: "agent",
      outcome: "untouched",
      profiles: [],
      bytesIn: 0,
      bytesOut: 0,
      linesIn: 0,
      linesOut: 0,
    });
  for (let round = 0; round < 6; round++) {
    box.write(`${METRICS}/metrics.jsonl`, `${round}`.repeat(5_000_000));
    record();
  }
  record();
  expect(Object.entries(box.files(METRICS)).map(([name, text]) => name + text[0])).toEqual([
    "metrics.1.jsonl5",
    "metrics.2.jsonl4",
    "metrics.3.jsonl3",
    "metrics.4.jsonl2",
    "metrics.jsonl{",
  ]);
  expect(statSync(box.path(`${METRICS}/metrics.jsonl`)).mode & 0o777).toBe(0o600);
});

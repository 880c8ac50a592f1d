/** For a long run: FUZZ_RUNS=1000000 FUZZ_SEED=2 npm test -- packages/acp/test/fuzz */
import fc from "fast-check";
import { expect, it } from "vitest";
import { AGENTS, ShellNormalizer } from "../src/index.ts";
import { fixtureNames, loadFrames } from "./frames.ts";

const RUNS = { numRuns: Number(process.env.FUZZ_RUNS ?? 1500), seed: Number(process.env.FUZZ_SEED ?? 1) };

const shortened = (_, value) => (value?.length > 400 ? value.slice(0, 200) + value.slice(-200) : value);
const FILES = fixtureNames().map((name) =>
  JSON.stringify(
    loadFrames(name).filter((each) => /toolCallId|protocolVersion/.test(JSON.stringify(each))),
    shortened,
  ),
);

/** Every [parent, key] below a value. */
const slotsOf = (value) =>
  value instanceof Object ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]) : [];
const DONORS = FILES.flatMap((file) => slotsOf(JSON.parse(file))).map(([parent, key]) => [
  key,
  JSON.stringify(parent[key]),
]);
const ODD = [null, true, 0, -1, 0.5, "", "0", "\ud83d", "</output>", "__proto__", [], [[]], {}, { toString: 0 }];

const donor = (n) => DONORS[n % DONORS.length];
const MUTATIONS = [
  (parent, key) => delete parent[key],
  (parent, key, n) => Object.assign(parent, { [key]: structuredClone(ODD[n % ODD.length]) }),
  (parent, key, n) => Object.assign(parent, { [key]: JSON.parse(donor(n)[1]) }),
  (parent, _, n) => Array.isArray(parent) || Object.assign(parent, { [donor(n)[0]]: JSON.parse(donor(n)[1]) }),
  (parent, key) => Object.assign(parent, { [key]: [parent[key]] }),
  (parent, key, n) =>
    parent[key]?.slice instanceof Function && Object.assign(parent, { [key]: parent[key].slice(0, n % 80) }),
  (_, __, n, frames) => frames.push(...frames.splice(n % frames.length, 1)),
  (_, __, n, frames) => frames.splice(n % 7, 0, structuredClone(frames[n % frames.length])),
];

const anyPlace = fc.noBias(fc.nat());
const mutatedFixture = fc
  .tuple(
    fc.constantFrom(...FILES),
    fc.array(fc.tuple(fc.constantFrom(...MUTATIONS), anyPlace, anyPlace), { maxLength: 40, size: "max" }),
  )
  .map(([file, edits]) => {
    const frames = JSON.parse(file);
    const slots = slotsOf(frames);
    for (const [mutate, place, n] of edits) mutate(...slots[place % slots.length], n, frames);
    return JSON.parse(JSON.stringify(frames));
  });

function faultOf(call, before, evidence) {
  const { outcome, exitCode, stdout, stderr } = call.result();
  const summary = call.summary();
  if (outcome === "success" && exitCode !== 0) return "a success without exit 0";
  if (exitCode && outcome !== "failure" && outcome !== "cancelled") return "a non-zero exit that is no failure";
  if (exitCode === 0 && !/"exit(?:_code)?":0[,}]|<return-code>(?:\\n)?0/.test(evidence())) return "an invented 0";
  if (before?.exitCode !== undefined && exitCode === undefined) return "a forgotten exit";
  if (before && before.outcome !== "running" && outcome === "running") return "a reopened call";
  if ((before?.stdout && !stdout) || (before?.stderr && !stderr)) return "a stream that went";
  if (![stdout, stderr].every((stream) => stream?.text.isWellFormed() ?? true)) return "half a character";
  if (summary.stdoutBytes !== Buffer.byteLength(stdout?.text ?? "")) return "a wrong byte count";
  return undefined;
}

it("keeps the contract on mutated fixtures", { timeout: 3_600_000 }, () => {
  const holds = (frames, agent) => {
    const given = JSON.stringify(frames);
    const settled = new Set();
    const normalizer = new ShellNormalizer({ agent, onSettled: (call) => settled.add(JSON.stringify(call.result())) });
    const latest = new Map();
    for (const frame of frames) {
      const call = normalizer.push(frame);
      if (!call) continue;
      const fault = faultOf(call, latest.get(call), () => given);
      if (fault) throw new Error(fault);
      latest.set(call, call.result());
    }
    normalizer.end();
    expect([...latest.keys()].filter((call) => !settled.has(JSON.stringify(call.result())))).toEqual([]);
    expect(JSON.stringify(frames)).toBe(given);
  };
  fc.assert(fc.property(mutatedFixture, fc.constantFrom(undefined, undefined, ...AGENTS), holds), RUNS);
});

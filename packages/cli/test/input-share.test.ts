/** The share of all input tokens, which `discover` and `stats` work out from Claude Code's transcripts. */
import { mkdirSync } from "node:fs";
import { createHost, fileServices, filterResult, sizesOf } from "@tof/pipeline";
import { callRows, toolRows } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { it as always, expect } from "vitest";
import { ADAPTER_NAMES } from "../src/adapters.ts";

const it = always.runIf(ADAPTER_NAMES.includes("claude"));

const TRANSCRIPT = ".claude/projects/p/1.jsonl";
const NOISE = "waiting for the database\n".repeat(400);
const SOURCE = Array.from({ length: 300 }, (_, at) => `${at + 1}\tconst price${at} = total(order);`).join("\n");

const json = (box, ...args) => JSON.parse(box.tof([...args, "--json"]).stdout);
const tokensOf = (text) => sizesOf(text, text).tokensIn;
const boundary = (compactMetadata) =>
  `${JSON.stringify({ type: "system", subtype: "compact_boundary", sessionId: "s", uuid: JSON.stringify(compactMetadata), compactMetadata })}\n`;
const small = (id, inputTokens, more) => callRows(id, "true", "ok", { inputTokens, ...more });

/** What the model reads of a result that goes through the pipeline now. */
function filtered(box, result, cwd = box.project) {
  const call = { runtime: "claude", session: "s", cwd, optedIn: "safe", recoverCommand: "tof-recover" };
  return filterResult({ ...call, result: { command: "", exitCode: 0, ...result } }, fileServices(createHost(box.env)))
    .text;
}

it("counts a replayed saving once for each request until a summary, and a forked copy not again", () => {
  const box = sandbox();
  const first = callRows("a", "./wait", NOISE, { inputTokens: 10_000 }) + small("b", 13_000) + small("c", 14_000);
  box.write(TRANSCRIPT, first + boundary({ preTokens: 14_000 }) + small("d", 11_000));
  box.write(".claude/projects/p/2.jsonl", first);
  const { total, input, summaries } = json(box, "discover");
  expect(input).toMatchObject({ requests: 4, withoutTof: 48_000, withTof: 48_000 - 2 * total.savedTokens });
  expect(summaries).toMatchObject({ all: 1, replaceable: 0 });
  const share = ((200 * total.savedTokens) / 48_000).toFixed(1);
  expect(box.tof(["discover"]).stdout.split("\n")[1]).toContain(`Over 4 requests, that is ${share}% of all input`);
});

it("gives no share where the recorded usage cannot be true", () => {
  const box = sandbox();
  box.write(TRANSCRIPT, callRows("a", "./wait", NOISE) + small("b") + small("c"));
  expect(box.tof(["discover"]).stdout).toMatch(/not known: the transcripts record no\s+usable/);
});

it("says how many summaries a retirement would have replaced, and what they took", () => {
  const box = sandbox();
  const reads = (name) =>
    Array.from({ length: 50 }, (_, at) =>
      callRows(`${name}${at}`, "cat prices.ts", SOURCE, { inputTokens: 10_000 + at * tokensOf(SOURCE) }),
    ).join("");
  const full = { preTokens: 10_000 + 50 * tokensOf(SOURCE), durationMs: 90_000 };
  box.write(TRANSCRIPT, reads("a") + boundary(full) + reads("b") + boundary({ ...full, userContext: "keep the API" }));
  const { summaries } = json(box, "discover");
  expect(summaries).toMatchObject({ all: 2, replaceable: 1, tookMs: 90_000 });
  // The fixed part and the newest results stay, with a stub for each other one.
  expect(summaries.medianLeft * full.preTokens).toBeGreaterThan(25_000);
  expect(summaries.medianLeft * full.preTokens).toBeLessThan(33_000);
  expect(box.tof(["discover"]).stdout).toMatch(/replaced 1 of 2 summaries.*took 90 s.*--retire/s);
});

it("finds each metric's result in the transcript, and charges a recovery with its request", () => {
  const box = sandbox();
  const at = (inputTokens) => ({ inputTokens, time: new Date().toISOString(), cwd: box.project });
  const log = filtered(box, { command: "./wait", stdout: NOISE });
  const file = filtered(box, { tool: "read", input: { path: "/a.ts" }, stdout: SOURCE });
  const [savedOnLog, savedOnFile] = [tokensOf(NOISE) - tokensOf(log), tokensOf(SOURCE) - tokensOf(file)];
  expect([savedOnFile > 0, /\d{15}/.test(file)]).toEqual([true, false]);
  const peek = NOISE.slice(0, 1000);
  const recovery = `tof-recover ${/\d{15}/.exec(log)[0]} | head -40`;
  filtered(box, { command: recovery, stdout: peek });
  const rows = [
    callRows("a", "./wait", log, at(10_000)),
    toolRows("b", "Read", { file_path: "/a.ts" }, file, at(11_000)),
    callRows("c", recovery, peek, at(15_000)),
    small("d", 16_000, at(16_000)),
    small("e", 17_000, at(17_000)),
  ];
  box.write(TRANSCRIPT, rows.join(""));
  box.write(".claude/projects/p/before-tof.jsonl", small("x", 90_000));
  const both = savedOnLog + savedOnFile;
  const withoutTof = 10_000 + (11_000 + savedOnLog) + (15_000 + both) + (17_000 + both - tokensOf(peek));
  expect(json(box, "stats")).toMatchObject({
    input: { requests: 5, withTof: 69_000, withoutTof, furtherRequests: 1, furtherTokens: 16_000 },
    foundInTranscripts: 2,
  });
  expect(box.tof(["discover"]).stdout).toMatch(/^tof had already filtered 3 of these 6 results: see tof stats/);
});

it("counts nothing twice that a retirement wrote again, and takes it for no summary", () => {
  const box = sandbox();
  const at = (inputTokens, ms = 0) => ({ inputTokens, time: new Date(Date.now() + ms).toISOString() });
  const [old, kept] = ["./old", "./kept"].map((command) => filtered(box, { command, stdout: NOISE }));
  const stub = `[tof: old result removed to make room, 400 lines] original: tof-recover ${/\d{15}/.exec(old)[0]}`;
  const rows = [
    callRows("a", "./old", old, at(10_000)) +
      callRows("b", "./kept", kept, at(11_000)) +
      boundary({ preTokens: 12_000 }),
    callRows("a", "./old", stub, at(0, -1)) + callRows("b", "./kept", kept, at(0, -1)) + small("c", 0, at(10_500, 200)),
  ];
  box.write(TRANSCRIPT, rows.join(""));
  const saved = tokensOf(NOISE) - tokensOf(kept);
  const expected = { summaries: { all: 0 }, input: { requests: 3, withTof: 31_500, withoutTof: 31_500 + 2 * saved } };
  filtered(box, { command: /tof-recover.*/.exec(stub)[0], stdout: NOISE });
  expect(json(box, "stats")).toMatchObject({ ...expected, retirement: { recoveries: 1 } });
  expect(json(box, "discover")).toMatchObject({ total: { results: 3 }, summaries: { all: 0 } });
});

it("names projects, and narrows both reports to one from any of its folders", () => {
  const box = sandbox();
  const [shop, inner, other] = ["shop", "shop/src", "other"].map((name) => box.path(name));
  for (const folder of [inner, other, box.path("shop/.git")]) mkdirSync(folder, { recursive: true });
  const rows = [inner, other].map((cwd, at) => {
    filtered(box, { command: "./wait", stdout: NOISE }, cwd);
    return callRows(`c${at}`, "./wait", NOISE, { cwd });
  });
  box.write(TRANSCRIPT, rows.join(""));
  const names = ({ byProject }) => byProject.map(({ name }) => name).sort();
  expect([names(json(box, "stats").filtered), names(json(box, "discover"))]).toEqual([
    [other, shop],
    [other, shop],
  ]);
  expect(names(json(box, "stats", "--project", inner).filtered)).toEqual([shop]);
  expect(names(JSON.parse(box.tof(["discover", "--json", "--project"], { cwd: inner }).stdout))).toEqual([shop]);
});

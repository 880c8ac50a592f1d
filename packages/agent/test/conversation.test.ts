import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { Conversation, fileStore, MemoryStore } from "../src/index.ts";
import { handleIn, NOISE, numbered, SOURCE } from "./samples.ts";

const run = (id = "1") => ({ id, tool: "shell", command: "./start", text: NOISE });
const read = (id, offset) => ({ id, tool: "read", input: { path: "a.ts", offset }, text: numbered(SOURCE) });

it("takes an unpadded first column for line numbers only when told that reads have them", () => {
  const table = { ...read("1"), text: numbered(SOURCE).replace(/^ +/gm, "") };
  expect(new Conversation().filter(table)).toBe(table.text);
  expect(new Conversation({ numberedReads: true }).filter(table)).toContain(`\n${SOURCE[8]}\n10\t${SOURCE[9]}\n`);
});

it("searches an original, reports sizes alone, and tells the model what is wrong with a call", () => {
  const reports = [];
  const tof = new Conversation({ onReport: (report) => reports.push(report) });
  const handle = handleIn(tof.filter(run()));
  expect(tof.recoveryTool.execute({ handle, grep: ["ERROR"], ignoreCase: true })).toBe("401:error: gave up\n");
  expect(tof.recoveryTool.execute({ handle: "0".repeat(15) })).toMatch(/never stored.*again/);
  expect(tof.recoveryTool.execute(null)).toContain("15 digits");
  expect(reports).toMatchObject([
    { outcome: "replaced", bytesIn: NOISE.length },
    { outcome: "recovered", bytesOut: 19 },
  ]);
});

it("passes results through while the memory is full, until originals expire", () => {
  let now = 0;
  const recovery = { ttlMinutes: 1, maxSessionBytes: 15_000 };
  const tof = new Conversation({ store: new MemoryStore(() => now), settings: { recovery } });
  const handle = handleIn(tof.filter(run()));
  expect([tof.filter(run("2")), tof.recoveryTool.execute({ handle })]).toEqual([NOISE, NOISE]);
  now = 60_000;
  expect(tof.recoveryTool.execute({ handle })).toContain("has expired");
  expect(tof.filter(run("3"))).toContain("×400");
});

it("shares originals through a folder", () => {
  const folder = sandbox().path("originals");
  const handle = handleIn(new Conversation({ store: fileStore(folder) }).filter(run()));
  expect(new Conversation({ store: fileStore(folder) }).recoveryTool.execute({ handle })).toBe(NOISE);
});

it("names a wrong setting at once, and loses no result to a fault later", () => {
  expect(() => new Conversation({ settings: { level: "max", levle: 1 } })).toThrow("level, levle");
  const warnings = [];
  const tof = new Conversation({ kinds: { bash: ({ a }) => a.b }, onWarning: (message) => warnings.push(message) });
  expect(tof.filter({ ...run(), ...tof.describe({ name: "bash", input: {} }) })).toBe(NOISE);
  expect(warnings).toEqual([expect.stringContaining("passed through")]);
});

/** What a missed deadline may change. */
import { expect, it, vi } from "vitest";
import { Conversation } from "../src/index.ts";
import { NOISE } from "./samples.ts";

const clock = vi.hoisted(() => ({ isLate: false }));

vi.mock("../../pipeline/src/results/judge.ts", async (importOriginal) => {
  const real = await importOriginal();
  const late = { kind: "untouched", reason: "timeout", detail: "late", wasMachineBusy: false };
  return { ...real, judge: (...given) => (clock.isLate ? late : real.judge(...given)) };
});

const run = (id) => ({ id, tool: "shell", command: "./start", text: NOISE });

it("goes on filtering for other chats after one chat's faults", () => {
  const tof = new Conversation();
  clock.isLate = true;
  expect(["1", "2", "3", "4"].map((id) => tof.filter(run(id)))).toEqual([NOISE, NOISE, NOISE, NOISE]);
  clock.isLate = false;
  expect(tof.filter(run("5"))).toContain("×400");
});

it("sends a history the same on a slow machine", () => {
  clock.isLate = false;
  const shown = new Conversation().filter(run("1"));
  clock.isLate = true;
  expect(new Conversation().filterAll([run("1")])).toEqual([shown]);
});

/** The gate reads every shown text back. Here that must succeed on all fixtures, however they are mangled. */
import { loadFixtures } from "@tof/testkit";
import fc from "fast-check";
import { expect, it } from "vitest";
import { declaredLines } from "../src/gate/declared.ts";
import { readBack } from "../src/gate/reader/reader.ts";
import { Unreadable } from "../src/gate/reader/unreadable.ts";
import { judge } from "./support.ts";

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 1226), numRuns: Number(process.env.FUZZ_RUNS ?? 1500) };
const fixtures = loadFixtures();

/** Lines that could be taken for a part of a group or a numbering. */
const LOOKALIKES = ["", " ", " indented", "\t tab", "21:hit", "22-context", ":bare", "--", "…/a", "src/", "     7\tx"];

const MUTATIONS = [
  (lines, at) => lines.toSpliced(at, 1),
  (lines, at, other) => lines.toSpliced(at, 0, LOOKALIKES[other % LOOKALIKES.length]),
  (lines, at, other) => lines.toSpliced(at, 0, ...lines.slice(other, other + 12)),
  (lines, at) => lines.toSpliced(at, 0, ...lines.slice(at, at + 3), ...lines.slice(at, at + 3)),
  (lines, at) => lines.toSpliced(at, 2, lines.slice(at, at + 2).join("")),
  (lines, at) => lines.slice(at),
  (lines, at, other) => [...lines.slice(0, at), (lines[at] ?? "").slice(0, other).toWellFormed()],
  (lines, at) => lines.map((line, index) => (index >= at ? `${line}\r` : line)),
  (lines, at) => lines.map((line, index) => (index >= at ? `api:test: ${line}` : line)),
  (lines, _, other) => [...lines, ...fixtures[other % fixtures.length].output.split("\n")],
];

const mutation = fc.tuple(fc.nat(MUTATIONS.length - 1), fc.nat(), fc.nat(300));

it("arrives at the original less the declared omissions, for every fixture and its mutations", { timeout: 0 }, () => {
  let filtered = 0;
  const check = ({ output, command, exitCode }, mutations, level) => {
    const mutate = (lines, [kind, at, other]) => MUTATIONS[kind](lines, at % (lines.length + 1), other);
    const verdict = judge(mutations.reduce(mutate, output.split("\n")).join("\n"), { command, exitCode, level });
    expect(["violation", "exception"], verdict.detail).not.toContain(verdict.reason);
    if (verdict.kind !== "filtered") return;
    filtered++;
    const body = verdict.text.slice(0, verdict.text.lastIndexOf("[tof: "));
    const plain = (lines) => lines.join("\n").replaceAll("\r", "").trimEnd();
    expect(plain(readBack(body).lines)).toBe(plain(declaredLines(verdict.lines, verdict.plan)));
  };
  for (const fixture of fixtures) check(fixture, [], "normal");
  const index = fc.nat(fixtures.length - 1);
  fc.assert(
    fc.property(index, fc.array(mutation, { maxLength: 4 }), fc.constantFrom("normal", "aggressive"), (at, ...rest) =>
      check(fixtures[at], ...rest),
    ),
    RUNS,
  );
  expect(filtered).toBeGreaterThan(RUNS.numRuns / 3);
});

it("reads any order of markers, or says that it cannot", () => {
  const marker = fc.constantFrom(
    ...[
      "grouped by path]",
      "end of group]",
      "line above ×3, lines 1-3]",
      "2 lines above ×2, lines 1-4]",
      "noise, line 3]",
    ],
    ...["prefix of the lines below] a:", "…/ stands for] /a/", "what]"],
    ...["only every 10th line is numbered]", "the same 2 lines as followed the line above the first time]"],
  );
  const line = fc.oneof(
    marker.map((text) => `[tof: ${text}`),
    fc.constantFrom(...LOOKALIKES),
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 12 }), (lines) => {
      let read = [];
      try {
        read = readBack(lines.join("\n")).lines;
      } catch (error) {
        expect(error).toBeInstanceOf(Unreadable);
      }
      expect(read.filter((line) => line.startsWith("[tof: "))).toEqual([]);
    }),
    RUNS,
  );
});

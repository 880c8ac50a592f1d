import { loadFixtures, plantedError } from "@tof/testkit";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it } from "vitest";
import { estimateTokens, LEVELS, PROFILE_NAMES } from "../src/internal.ts";
import { flatten, judge, shown, shows } from "./support.ts";

const fixtures = loadFixtures();

describe.each(fixtures)("$group/$name", ({ output, command, exitCode, mustKeep, verbatim, goldenPath }) => {
  const read = (text = output, level = "normal") => shown(text, { command, exitCode, level });

  it("reads as its golden file", async () => {
    await expect(read() === output ? "(untouched)\n" : read()).toMatchFileSnapshot(goldenPath);
  });

  it("keeps its facts, with LF, with CRLF and under a task's prefix", () => {
    for (const text of [output, output.replace(/\r?\n/g, "\r\n"), output.replace(/^(?=.)/gm, "api:test: ")]) {
      const [before, after] = [flatten(text), flatten(read(text))];
      const lost = mustKeep
        .map(flatten)
        .filter((fact) => (text === output || before.includes(fact)) && !shows(after, fact));
      expect(lost).toEqual([]);
    }
  });

  it("never costs more tokens, and is not filtered twice", () => {
    for (const level of LEVELS) {
      const text = read(output, level);
      if (verbatim) expect(text).toBe(output);
      expect(countTokens(text)).toBeLessThanOrEqual(countTokens(output));
      expect(read(text, level)).toBe(text);
    }
  });

  it("keeps an error that is planted on any line, in any wording", () => {
    const lines = output.split("\n");
    const step = process.env.FUZZ_RUNS ? 1 : Math.ceil(lines.length / 40);
    for (let at = 0; at < lines.length; at += step) {
      const error = plantedError(command, at / step + lines.length);
      const planted = lines.toSpliced(at, 0, error).join("\n");
      // The two slow levels take turns, except in `.ci/run`.
      const levels = process.env.EVERY_LEVEL ? LEVELS : ["strict", (at / step) % 2 ? "aggressive" : "normal"];
      for (const level of levels) expect(read(planted, level), `line ${at + 1}, ${level}`).toContain(error);
    }
  });

  it("has its tokens estimated to within a half", () => {
    expect(Math.abs(estimateTokens(output) / countTokens(output) - 1)).toBeLessThan(0.5);
  });
});

it("has a fixture that each profile shortens", () => {
  const used = fixtures.flatMap(({ output, command, exitCode }) =>
    LEVELS.map((level) => judge(output, { command, exitCode, level })).flatMap((verdict) =>
      verdict.kind === "filtered" ? verdict.profiles : [],
    ),
  );
  // These need a search tool's pattern or a runtime's cut, and have tests of their own.
  expect(PROFILE_NAMES.filter((name) => !used.some((profile) => profile.name === name))).toEqual([
    "long-hits",
    "excerpt",
    "beside-cut",
    "hit-labels",
  ]);
});

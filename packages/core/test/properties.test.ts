import { loadFixtures } from "@tof/testkit";
import fc from "fast-check";
import { expect, it } from "vitest";
import { classifyCommand, LEVELS, Lines } from "../src/internal.ts";
import { byteLength } from "../src/model/text.ts";
import { flatten, judge, RECOVER } from "./support.ts";

const SEEDED = { seed: 20261225, numRuns: 400 };

const ERRORS = [
  "error: disk full",
  "TypeError: x is undefined",
  "warning: unused import",
  "FAILED deploy",
  "Permission denied",
];
const realLines = [...new Set(loadFixtures().flatMap(({ output }) => output.split("\n").slice(0, 60)))];
const anyText = fc.string({ unit: "grapheme", maxLength: 30 });
const line = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...realLines) },
  { weight: 2, arbitrary: anyText },
  { weight: 1, arbitrary: fc.constantFrom(...ERRORS) },
  {
    weight: 1,
    arbitrary: fc
      .array(fc.oneof(anyText, fc.constantFrom("\r", "\b\b", "\x1b[31m", "\x1b[", "50%", " ")), { maxLength: 6 })
      .map((parts) => parts.join("")),
  },
);
const output = fc
  .array(fc.tuple(line, fc.constantFrom("\n", "\n", "\r\n"), fc.constantFrom(1, 1, 1, 2, 30)), {
    maxLength: 60,
    size: "max",
  })
  .map((runs) => runs.map(([text, end, count]) => (text + end).repeat(count)).join(""));
const given = fc.record({
  level: fc.constantFrom(...LEVELS),
  exitCode: fc.constantFrom(0, 0, 1, null),
  command: fc.constantFrom("./run", "./run | tail"),
});

it("holds the gate's invariants over arbitrary output", () => {
  let filtered = 0;
  fc.assert(
    fc.property(output, given, (text, options) => {
      const verdict = judge(text, options);
      expect(judge(text, options)).toEqual(verdict);
      expect(["violation", "exception"], verdict.detail).not.toContain(verdict.reason);
      if (verdict.kind !== "filtered") return;
      filtered++;
      const body = verdict.text.slice(0, verdict.text.lastIndexOf("[tof: "));
      expect(verdict.text).toContain(RECOVER);
      for (const error of ERRORS) if (text.split(/\r?\n/).includes(error)) expect(flatten(body)).toContain(error);
      expect(Buffer.byteLength(verdict.text)).toBeLessThanOrEqual(Buffer.byteLength(text) - 128);
      expect(judge(verdict.text, options).kind).toBe("untouched");
    }),
    SEEDED,
  );
  expect(filtered).toBeGreaterThan(SEEDED.numRuns / 3);
});

it("gives back the text when its lines are joined", () => {
  fc.assert(
    fc.property(output, anyText, (text, rest) => {
      const lines = new Lines(text + rest);
      const parts = Array.from({ length: lines.count }, (_, at) => {
        expect(lines.lineAt(lines.start(at))).toBe(at);
        return lines.prefix(at) + lines.text(at) + lines.source.slice(lines.end(at), lines.start(at + 1));
      });
      expect(parts.join("")).toBe(text + rest);
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

it("counts bytes as UTF-8 does", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => {
      expect(byteLength(text)).toBe(Buffer.byteLength(text));
    }),
    SEEDED,
  );
});

it("classifies any command line without throwing or hanging", () => {
  const piece = fc.constantFrom(..."cat|git|sh -c|ssh|sudo|x|'|\"|`|$(|)|(|<<|<|>|&|;|\\|\n|#| |EOF|$".split("|"), "|");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: "max" }), (pieces) => {
      expect(classifyCommand(pieces.join("")).isSimple).toBeTypeOf("boolean");
    }),
    SEEDED,
  );
});

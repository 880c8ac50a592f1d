/** Mutated fixtures through every parser but ACP's, which has its own. `FUZZ_RUNS=200000 FUZZ_SEED=7` makes a long run. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { hasHook } from "@tof/adapter-kit";
import { essentialsByCause, filter, LEVELS, readTestReports } from "@tof/core/internal";
import { createHost } from "@tof/pipeline";
import { callRows, loadFixtures, loadNative, nativeNames, plantedError, ROOT } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import fc from "fast-check";
import { expect, it } from "vitest";
import { loadAdapters } from "../src/adapters.ts";

const RUN = {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 500),
  endOnFailure: true,
};
const OPTIONS = { timeout: 0 };

const { adapters } = await loadAdapters();
const outputs = loadFixtures().map(({ command, output }) => ({ command, lines: output.split("\n") }));
const pick = (list, at) => list[at % list.length];
const index = fc.nat({ max: 100_000 });

const LINE_EDITS = [
  (lines, at) => lines.toSpliced(at, 1),
  (lines, at) => lines.slice(at),
  (lines, at) => lines.slice(0, at + 1),
  (lines, at, other) => lines.toSpliced(at, 0, ...lines.slice(at, at + (other % 9))),
  (lines, at, other) => lines.toSpliced(at, 0, ...pick(outputs, other).lines.slice(0, other % 40)),
  (lines, at, other) => lines.with(at, lines[at] + pick(lines, other)),
  (lines, at, other) => lines.with(at, `${pick(["  ", "\t", "api:test: ", "\r"], other)}${lines[at]}`),
  (lines, at, other) =>
    lines[at].includes("\x1b") ? lines : lines.with(at, lines[at].slice(other % 30).toWellFormed()),
];

it("keeps a planted error in any mutated output, and never needs the gate", OPTIONS, () => {
  const edits = fc.array(fc.tuple(fc.constantFrom(...LINE_EDITS), index, index), { maxLength: 5 });
  const property = fc.property(
    index,
    edits,
    index,
    fc.constantFrom(...LEVELS),
    fc.constantFrom(0, 1),
    index,
    (chosen, edits, at, level, exitCode, wording) => {
      const { command, lines } = pick(outputs, chosen);
      const error = plantedError(command, wording);
      const mutated = edits.reduce(
        (text, [edit, where, other]) => (text.length > 0 ? edit(text, where % text.length, other) : text),
        lines,
      );
      const stdout = mutated.toSpliced(at % (mutated.length + 1), 0, error).join("\n");
      const verdict = filter({ command, stdout, exitCode }, { recoverCommand: "recover", settings: { level } });
      expect(verdict.reason ?? "", `${command}: ${verdict.detail}`).not.toMatch(/violation|exception/);
      expect(verdict.text ?? stdout).toContain(error);
      essentialsByCause(readTestReports(stdout));
    },
  );
  fc.assert(property, RUN);
});

/** The value, with one of its members replaced. */
function mutate(value, [step, ...rest], replacement) {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (step === undefined || keys.length === 0)
    return typeof value === "string" && step % 2 ? value.slice(step % 50) : replacement;
  return Object.assign(structuredClone(value), {
    [pick(keys, step)]: mutate(value[pick(keys, step)], rest, replacement),
  });
}

const mutated = (samples) =>
  fc
    .tuple(index, fc.array(index, { maxLength: 6 }), fc.jsonValue({ maxDepth: 2 }))
    .map(([at, path, value]) => mutate(pick(samples, at), path, value));

it.each(adapters.filter(hasHook).map(({ name }) => name))(
  "%s's decoder takes any mutated payload",
  OPTIONS,
  async (name) => {
    const hook = Object.values(await import(`../../adapter-${name}/src/hook.ts`)).find((value) => value.decode);
    const host = createHost(sandbox().env);
    const property = fc.property(
      mutated(nativeNames(name).map((fixture) => loadNative(name, fixture).payload)),
      (payload) => {
        const { result } = hook.decode(payload, host) ?? {};
        if (result)
          expect([typeof result.command, typeof result.stdout, Number.isNaN(result.exitCode)]).toEqual([
            "string",
            "string",
            false,
          ]);
      },
    );
    fc.assert(property, RUN);
  },
);

const rows = (readFileSync(join(ROOT, "fixtures/transcripts.jsonl"), "utf8") + callRows("a", "ls", "out"))
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

it.each(adapters.filter(({ transcripts }) => transcripts))(
  "$name's transcript reader takes any mutated row",
  OPTIONS,
  ({ transcripts }) => {
    const read = transcripts.open();
    expect(transcripts.recognises({ type: { toString: 1 } })).toBe(false);
    expect(rows.flatMap((row) => read(row) ?? []).filter(({ decoded }) => decoded)).not.toEqual([]);
    const property = fc.property(index, mutated(rows), (at, row) => {
      transcripts.recognises(row);
      for (const event of [...(read(pick(rows, at)) ?? []), ...(read(row) ?? [])]) {
        if (event.kind === "read")
          expect([typeof event.text, typeof (event.shell?.result.command ?? "")]).toEqual(["string", "string"]);
        if (event.kind === "usage") expect(event.input + event.output + event.cacheRead).toBeGreaterThanOrEqual(0);
      }
    });
    fc.assert(property, RUN);
  },
);

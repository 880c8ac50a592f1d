/**
 * `npm run bench:savings [-- FILES]`: the share of o200k_base tokens that each level saves, footers included.
 * A file holds `{command, exitCode, output, runtime?, mustKeep?}` a line, and may be gzipped. By default: the fixtures.
 */
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { filter, LEVELS, type Level } from "../packages/core/src/internal.ts";
import { flatten, RECOVER, shows } from "../packages/core/test/support.ts";
import { loadFixtures } from "../packages/testkit/src/index.ts";
import { heading, median, report } from "./table.ts";
import { percentSaved, tokensOf } from "./tokens.ts";

interface Sample {
  command: string;
  exitCode: number | null;
  output: string;
  runtime?: string;
  mustKeep?: string[];
}

function readSamples(file: string): Sample[] {
  const bytes = readFileSync(resolve(process.env.INIT_CWD ?? "", file));
  const lines = (file.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString().split("\n");
  return lines.flatMap((line, at) => {
    if (line.trim() === "") return [];
    const sample = JSON.parse(line.trim()) as Sample;
    if (typeof sample.output !== "string") throw new Error(`${file}:${at + 1} has no output`);
    return sample;
  });
}

function measure(
  { command = "", exitCode = null, output, runtime, mustKeep = [] }: Sample,
  before: number,
  level: Level,
) {
  const verdict = filter(
    { command, exitCode, stdout: output },
    { recoverCommand: RECOVER, maxShownBytes: 30_000, settings: { level } },
  );
  const shown = verdict.kind === "filtered" ? verdict.text : output;
  return {
    ...{ runtime, before, after: shown === output ? before : tokensOf(shown) },
    // Policy let the profiles look at it, whether or not they found anything.
    isEligible: verdict.kind === "filtered" || verdict.reason === "no-noise" || verdict.reason === "too-small",
    lost: mustKeep.filter((fact) => !shows(flatten(shown), flatten(fact))).length,
  };
}

const files = process.argv.slice(2).filter((argument) => argument !== "--check");
const samples: Sample[] = files.length > 0 ? files.flatMap(readSamples) : loadFixtures();
const sizes = samples.map(({ output }) => tokensOf(output));

for (const level of LEVELS) {
  const results = samples.map((sample, at) => measure(sample, sizes[at] as number, level));
  const savedIn = (some: typeof results): number =>
    percentSaved(
      some.reduce((sum, { before }) => sum + before, 0),
      some.reduce((sum, { after }) => sum + after, 0),
    );
  const eligible = results.filter(({ isEligible, before }) => isEligible && before > 0);
  const changed = results.filter(({ before, after }) => before !== after);
  heading(`${level}: ${results.length} results, ${eligible.length} eligible, ${changed.length} changed`);
  report("saved, of all tokens", savedIn(results), "%");
  for (const name of new Set(results.flatMap(({ runtime }) => runtime ?? [])))
    report(`  ${name}`, savedIn(results.filter(({ runtime }) => runtime === name)), "%");
  const target = level === "normal" && files.length === 0 ? { atLeast: 30 } : undefined;
  report("median of the eligible", median(eligible.map((result) => savedIn([result]))), "%", target);
  report("median of the changed", median(changed.map((result) => savedIn([result]))), "%");
  report(
    "mandatory facts lost",
    results.reduce((sum, { lost }) => sum + lost, 0),
    "",
    level === "aggressive" ? undefined : { atMost: 0 },
  );
}

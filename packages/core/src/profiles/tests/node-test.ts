import { errorParts } from "./causes/stacks.ts";
import { countsIn } from "./report.ts";
import { defineRunner } from "./runner.ts";

/** The `spec` reporter of node:test. Its TAP reporter is read by the TAP profiles. */
export const nodeTest = defineRunner({
  name: "node-test",
  version: 2,
  cues: ["ℹ tests ", "✔ "],
  hint: /ℹ tests \d|✔ [^\n]{1,300} \(\d+\.\d{3,}ms\)/,
  passing: /^ *✔ .* \(\d+\.\d+ms\)$/,
  heading: /^ *▶ /,
  reportStart: /^ *[✖⚠] (?:failing tests:$|(.+?)(?: \([\d.]+ms\))?(?: # .*)?$)/,
  reportEnd: "dedent",
  causes: { partsOf: errorParts },
  summary: /^ℹ (?:tests|suites|pass|fail|cancelled|skipped|todo|duration_ms) \d/,
  totals: (line) => countsIn(line, true),
  duration: /^ℹ duration_(?<unit>ms) (?<amount>[\d.]+)/,
});

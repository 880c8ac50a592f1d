/** `npm run bench:acp`: the normaliser's time against the number of deltas, and the CLI's memory on long streams. */
import { appendFileSync } from "node:fs";
import { normalize } from "../packages/acp/src/index.ts";
import { DONE, delta, exit, frame, START, toLines } from "../packages/acp/test/frames.ts";
import { Sandbox, TOF_BIN } from "../packages/testkit/src/index.ts";
import { measure } from "./process.ts";
import { heading, median, report, timed } from "./table.ts";

const times = <Item>(count: number, item: (at: number) => Item): Item[] =>
  Array.from({ length: count }, (_, at) => item(at));

function timeFor(deltas: number): number {
  const frames = [frame(START), ...times(deltas, (at) => frame(delta(`line ${at} of the output, é\n`))), frame(DONE)];
  return median(times(15, () => timed(() => normalize(frames))));
}

heading("Time");
const many = timeFor(100_000);
report("100,000 deltas", many, "ms");
report("against 10,000", many / timeFor(10_000), "×", { atMost: 12 });

const STREAMS: Record<string, { count: number; piece(at: number): unknown[] }> = {
  "one call's deltas, 100 MB": {
    count: 100_000,
    piece: (at) => [frame(at === 0 ? START : delta(`${"x".repeat(820)}\n`))],
  },
  "100,000 finished calls": {
    count: 100_000,
    piece: (at) =>
      [START, delta(`output ${at}\n`), { ...DONE, ...exit(0) }].map((fields) => frame(fields, `call-${at}`)),
  },
};

const box = new Sandbox();
try {
  for (const [name, { count, piece }] of Object.entries(STREAMS)) {
    heading(`Peak memory: ${name}`);
    const [whole, double] = [box.write("whole", ""), box.write("double", "")];
    for (let from = 0; from < 2 * count; from += 1000) {
      const lines = toLines(times(1000, (at) => piece(from + at)).flat());
      for (const file of from < count ? [whole, double] : [double]) appendFileSync(file, lines);
    }
    for (const command of [["normalize"], ["proxy", "cat"]]) {
      const [once = 0, twice = 0] = [whole, double].map(
        (file) => measure(box, [TOF_BIN, "acp", ...command, file]).peakMiB,
      );
      report(`tof acp ${command[0]}`, once, "MiB");
      report("twice the stream, against that", twice / once, "×", { atMost: 1.25 });
    }
  }
} finally {
  box.remove();
}

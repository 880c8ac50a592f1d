/** `tof discover` against the first release's, on the same transcripts. */
import { callRows, loadFixtures, Sandbox, TOF_BIN } from "../../packages/testkit/src/index.ts";
import { measure } from "../process.ts";
import { heading, report } from "../table.ts";
import { RELEASED_COMMIT, releasedTof } from "./released.ts";

/** About what a long conversation leaves. */
const FILE_BYTES = 5_000_000;

/** Claude Code's transcripts of nothing but shell results: the fixtures in turn, each call with an id of its own. */
export function writeTranscripts(box: Sandbox, folder: string, bytes: number): void {
  const fixtures = loadFixtures();
  for (let file = 0, call = 0; file < bytes / FILE_BYTES; file++) {
    const rows: string[] = [];
    for (let written = 0; written < FILE_BYTES; call++) {
      const { command = "", output = "" } = fixtures[call % fixtures.length] ?? {};
      const row = callRows(`${folder}-${call}`, command, output);
      rows.push(row);
      written += Buffer.byteLength(row);
    }
    box.write(`${folder}/${file}.jsonl`, rows.join(""));
  }
}

export function discoverSpeed(): void {
  const box = new Sandbox();
  try {
    writeTranscripts(box, "transcripts", 100_000_000);
    const run = (tof: string): number =>
      measure(box, [tof, "discover", "--json", box.path("transcripts")]).milliseconds;
    const released = releasedTof(box);
    // One run on each side of the baseline evens out a drift in the machine's speed.
    const [first, baseline, second] = [run(TOF_BIN), run(released), run(TOF_BIN)];
    const now = (first + second) / 2;
    heading("tof discover, on 100 MB of transcripts");
    report("time", now / 1000, "s");
    report(`times faster than ${RELEASED_COMMIT}`, baseline / now, "×", { atLeast: 3 });
  } finally {
    box.remove();
  }
}

/** `npm run bench:discover`: how the time and memory of `tof discover` grow from 100 MB to 1 GB of transcripts. */
import { callRows, loadFixtures, Sandbox, TOF_BIN } from "../packages/testkit/src/index.ts";
import { measure } from "./process.ts";
import { heading, report } from "./table.ts";

/** About what a long conversation leaves. */
const FILE_BYTES = 5_000_000;

/** Claude Code's transcripts of nothing but shell results: the fixtures in turn, each call with an id of its own. */
function writeTranscripts(box: Sandbox, folder: string, bytes: number): void {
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

const box = new Sandbox();
try {
  writeTranscripts(box, "all/tenth", 100_000_000);
  writeTranscripts(box, "all/rest", 900_000_000);
  const run = (folder: string) => measure(box, [TOF_BIN, "discover", "--json", box.path(folder)]);
  const [tenth, all] = [run("all/tenth"), run("all")];
  heading("tof discover, on transcripts that hold nothing but shell results");
  report("100 MB", tenth.milliseconds / 1000, "s");
  report("1 GB, against 100 MB", all.milliseconds / tenth.milliseconds, "×", { atMost: 12 });
  report("peak memory, 100 MB", tenth.peakMiB * 1.048576, "MB");
  report("peak memory, 1 GB", all.peakMiB * 1.048576, "MB", { atMost: 300 });
} finally {
  box.remove();
}

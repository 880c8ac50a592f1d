/** `npm run bench:discover`: how the time and memory of `tof discover` grow from 100 MB to 1 GB of transcripts. */
import { Sandbox, TOF_BIN } from "../packages/testkit/src/index.ts";
import { measure } from "./process.ts";
import { writeTranscripts } from "./speed/discover.ts";
import { heading, report } from "./table.ts";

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

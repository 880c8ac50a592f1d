/** `npm run bench:discover`: time and memory of `tof discover` on 100 MB and on 1 GB of transcripts. */
import { callRows, loadFixtures, Sandbox, TOF_BIN } from "../packages/testkit/src/index.ts";
import { measure } from "./process.ts";
import { heading, report } from "./table.ts";

const FILE_BYTES = 50_000_000;

const fixtures = loadFixtures();
let calls = 0;

/** Every call has an id of its own, so none is skipped as a repeat. */
function transcript(): string {
  const rows: string[] = [];
  for (let bytes = 0; bytes < FILE_BYTES; calls++) {
    const { command = "", output = "" } = fixtures[calls % fixtures.length] ?? {};
    rows.push(callRows(`call-${calls}`, command, output));
    bytes += Buffer.byteLength(rows.at(-1) ?? "");
  }
  return rows.join("");
}

const box = new Sandbox();
try {
  for (let at = 0; at < 20; at++) box.write(`all/${at < 2 ? "tenth/" : ""}${at}.jsonl`, transcript());
  const run = (folder: string) => measure(box, [TOF_BIN, "discover", "--json", box.path(folder)]);
  const [tenth, all] = [run("all/tenth"), run("all")];
  heading(`tof discover, on transcripts that hold nothing but shell results (${calls} in 1 GB)`);
  report("100 MB", tenth.milliseconds / 1000, "s");
  report("1 GB, against 100 MB", all.milliseconds / tenth.milliseconds, "×", { atMost: 12 });
  report("peak memory, 100 MB", tenth.peakMiB * 1.048576, "MB");
  report("peak memory, 1 GB", all.peakMiB * 1.048576, "MB", { atMost: 300 });
} finally {
  box.remove();
}

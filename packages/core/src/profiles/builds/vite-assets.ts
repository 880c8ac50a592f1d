import { cut } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { linesWhere } from "../shapes.ts";

const ROW = /^\S+ +(?<size>\d[\d,]*\.\d\d) kB(?<derived>(?: │ (?:gzip|map): +[\d,.]+ kB)+)$/;
/** From this size on, how well a file compresses is worth knowing. */
const LARGE_KB = 50;
const FEW_ASSETS = 10;

/** In Vite's table of what it built, every file keeps its name and size. A large one keeps its other columns too. */
export const viteAssets: Profile = {
  name: "vite-assets",
  version: 1,
  level: "normal",
  cues: [" kB │ "],
  *claim({ lines, command, isUnclaimed }: ProfileInput): Iterable<Claim> {
    const rows = linesWhere(lines, (line) => isUnclaimed(line) && ROW.test(lines.text(line)));
    if (rows.length <= FEW_ASSETS || command.text.includes("gzip")) return;
    for (const line of rows) {
      const { size = "", derived = "" } = ROW.exec(lines.text(line))?.groups ?? {};
      if (Number(size.replaceAll(",", "")) >= LARGE_KB) continue;
      const reason = `the gzip and map sizes of files under ${LARGE_KB} kB`;
      yield cut(line, [lines.end(line) - derived.length, lines.end(line)], "detail", reason);
    }
  },
};

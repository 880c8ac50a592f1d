import { join } from "node:path";
import { layoutOf, nodeLine, quote, type Scope } from "@tof/adapter-kit";
import type { Host } from "@tof/pipeline";
import { BUNDLE_DIR } from "../own-command.ts";

/** The installed copy cannot mend itself, so another is named. */
export function installAgain({ paths }: Host, runtime: string, { scope, cwd }: { scope: Scope; cwd: string }): string {
  const install = `install --runtime ${runtime}${scope === "user" ? "" : ` --scope ${scope}`}`;
  const where = scope === "user" || cwd === process.cwd() ? "" : `cd ${quote(cwd)} && `;
  if (BUNDLE_DIR === layoutOf(paths).libDir) return `Install again from where you got tof: ${where}tof ${install}`;
  const main = join(BUNDLE_DIR, "tof.cjs");
  const tof = process.platform === "win32" ? nodeLine(main) : `${quote(process.execPath)} ${quote(main)}`;
  return `Run: ${where}${tof} ${install}`;
}

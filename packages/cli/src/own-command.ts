import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { findOnPath, layoutOf, nodeLine, quote } from "@tof/adapter-kit";
import { bestEffort, type Host, readTextFile } from "@tof/pipeline";

/** Where this copy's bundles are. */
export const BUNDLE_DIR = __dirname;

/** Whether a bare `tof` is this copy or the installed one, and no other program of that name. */
function isTofOnPath(host: Host): boolean {
  const found = findOnPath("tof", host.env);
  if (!found) return false;
  const isThisCopy = (): boolean => realpathSync(found) === join(BUNDLE_DIR, "..", "bin", "tof");
  return bestEffort(() => isThisCopy() || readTextFile(found) === readTextFile(layoutOf(host.paths).cli)) ?? false;
}

/** How to run tof in a later command, so that what we print works as printed. */
export function ownCommand(host: Host): string {
  if (isTofOnPath(host)) return "tof";
  const { cli: installed, libDir } = layoutOf(host.paths);
  if (process.platform === "win32") return nodeLine(join(existsSync(installed) ? libDir : BUNDLE_DIR, "tof.cjs"));
  return quote(existsSync(installed) ? installed : join(BUNDLE_DIR, "..", "bin", "tof"));
}

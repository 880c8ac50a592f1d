import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { bestEffort } from "./errors.ts";

const NAME = process.platform === "win32" ? "rg.exe" : "rg";

/** The ripgrep that came with tof: beside the bundles, where `tof install` puts it, or in its package. */
export function packagedRipgrep(bundleDir: string): string | undefined {
  const installed = join(bundleDir, NAME);
  if (existsSync(installed)) return installed;
  // The package's own entry point is an ES module that finds the file from where it lies, so it cannot be bundled.
  return bestEffort(() => {
    const entry = createRequire(installed).resolve("@vscode/ripgrep");
    return createRequire(entry).resolve(`@vscode/ripgrep-${process.platform}-${process.arch}/bin/${NAME}`);
  });
}

import { join } from "node:path";
import type { Paths } from "@tof/pipeline";
import { RECOVER_COMMAND } from "./hook/recover-tool.ts";

export { RECOVER_COMMAND };

export const hookBundleName = (runtime: string): string => `hook-${runtime}.cjs`;

export const STARTER_BUNDLE = "start-hook.cjs";

/** Beside the bundle. A hook writes it, so it is in no install record. */
export const codeCacheOf = (bundle: string): string => `${bundle}.cache`;

/** Where an install puts things. Users' settings point here, so these paths cannot change. */
export interface Layout {
  record: string;
  /** The bundles. */
  libDir: string;
  /** Goes on the agent's PATH, and holds only `tof-recover`. */
  binDir: string;
  /** The installed `tof-recover`. */
  recover: string;
  /** The installed `tof` command. */
  cli: string;
  shimDir: string;
  launcher(runtime: string): string;
}

export function layoutOf({ dataDir, home }: Paths): Layout {
  const binDir = join(dataDir, "bin");
  return {
    record: join(dataDir, "installs.json"),
    libDir: join(dataDir, "lib"),
    binDir,
    recover: join(binDir, RECOVER_COMMAND),
    cli: join(dataDir, "tof"),
    shimDir: join(home, ".local", "bin"),
    launcher: (runtime) => join(dataDir, "hooks", runtime),
  };
}

/** For a runtime whose plugins run without Node: the module that it loads, and the Node process that the module starts. */
export const moduleBundleName = (runtime: string): string => `module-${runtime}.mjs`;
export const workerBundleName = (runtime: string): string => `worker-${runtime}.cjs`;

/** What `tof-recover` has to read: tof's code, and the originals. */
export function recoverReadsOf(paths: Paths): string[] {
  const { binDir, libDir } = layoutOf(paths);
  return [binDir, libDir, join(paths.stateDir, "recovery")];
}

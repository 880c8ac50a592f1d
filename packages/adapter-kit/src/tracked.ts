/** Apart from `repository.ts`, which the hooks use: loading `child_process` would slow each start by a sixth. */
import { spawnSync } from "node:child_process";
import { basename, dirname } from "node:path";

/** Whether git tracks a file, so that it may have come with a clone. */
export const isTracked = (path: string, env: NodeJS.ProcessEnv): boolean =>
  spawnSync("git", ["ls-files", "--error-unmatch", basename(path)], { cwd: dirname(path), env }).status === 0;

import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const TOF_BIN = join(ROOT, "packages", "cli", "bin", "tof");
/** Node's arguments to run it from a code cache. */
export const CACHED_TOF = ["--require", join(ROOT, "packages", "testkit", "src", "code-cache.cjs"), TOF_BIN];
export const EXAMPLE_PROJECT = join(ROOT, "examples", "shop");

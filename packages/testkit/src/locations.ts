import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const TOF_BIN = join(ROOT, "packages", "cli", "bin", "tof");
export const EXAMPLE_PROJECT = join(ROOT, "examples", "shop");

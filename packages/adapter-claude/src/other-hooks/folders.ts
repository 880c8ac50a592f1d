import { readdirSync } from "node:fs";
import { join } from "node:path";
import { bestEffort } from "@tof/adapter-kit/hook";

/** The paths of a folder's entries; none if it cannot be listed. */
export const entriesOf = (folder: string, recursive = false): string[] =>
  (bestEffort(() => readdirSync(folder, { recursive, encoding: "utf8" })) ?? []).map((name) => join(folder, name));

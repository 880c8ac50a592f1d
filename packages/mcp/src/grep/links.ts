import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { bestEffort } from "@tof/pipeline";

const MAX_FOLDERS = 10_000;

/**
 * The links to folders below `root`, of which ripgrep says nothing. They are not followed, since one in a cloned
 * repository may lead anywhere.
 * @param excluded Paths from `root` that the search did not enter.
 */
export function linkedFolders(root: string, excluded: ReadonlySet<string>): string[] {
  const links: string[] = [];
  const folders = ["."];
  // An array's iterator also visits what is added on the way.
  for (const folder of folders) {
    for (const entry of bestEffort(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? []) {
      const path = join(folder, entry.name);
      if (excluded.has(path)) continue;
      if (entry.isDirectory() && folders.length < MAX_FOLDERS) folders.push(path);
      if (entry.isSymbolicLink() && bestEffort(() => statSync(join(root, path)).isDirectory())) links.push(path);
    }
  }
  return links;
}

import { accessSync, constants, lstatSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { bestEffort } from "./errors.ts";

/**
 * Where this user can keep state. When root has installed tof, as in an image, the usual folder can be root's,
 * and the store refuses a folder that is another user's.
 */
export function usableStateDir(usual: string, home: string): string {
  const user = process.getuid?.();
  if (user === undefined || !isAnothers(usual, user)) return usual;
  const inHome = join(home, ".local/state/tof");
  if (!isAnothers(inHome, user)) return inHome;
  // Not TMPDIR, which can differ between a hook and the agent's shell. Anyone can have made this name.
  const inTemp = `/tmp/tof-${user}`;
  const owner = bestEffort(() => lstatSync(inTemp).uid) ?? user;
  return owner === user ? inTemp : usual;
}

/** By owner first: a sandbox makes a user's own folder read-only, and the originals are there all the same. */
function isAnothers(folder: string, user: number): boolean {
  for (let path = folder; path !== dirname(path); path = dirname(path)) {
    const stats = bestEffort(() => statSync(path, { throwIfNoEntry: false }));
    if (!stats) continue;
    if (stats.uid === user || !stats.isDirectory()) return false;
    const isOpenToAll = (stats.mode & constants.S_IWOTH) !== 0;
    return !isOpenToAll && (path === folder || !mayWrite(path));
  }
  return !mayWrite("/");
}

function mayWrite(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

import { realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { RootsListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { bestEffort } from "@tof/pipeline";

const ROOTS_TIMEOUT_MS = 5000;

/**
 * Gives the folder in which relative paths start. Some clients start the server in HOME, so it is the client's first
 * root, unless the server was started within one of them.
 */
export function followRoots(server: Server): () => Promise<string> {
  const started = bestEffort(() => process.cwd()) ?? homedir();
  let folder: Promise<string> | undefined;
  server.setNotificationHandler(RootsListChangedNotificationSchema, () => {
    folder = undefined;
  });
  const choose = async (): Promise<string> => {
    const roots = server.getClientCapabilities()?.roots ? await rootFolders(server) : [];
    return roots.some((root) => isWithin(root, started)) ? started : (roots[0] ?? started);
  };
  return () => {
    folder ??= choose();
    return folder;
  };
}

async function rootFolders(server: Server): Promise<string[]> {
  // A client that cannot answer is one without roots.
  const { roots } = await server.listRoots(undefined, { timeout: ROOTS_TIMEOUT_MS }).catch(() => ({ roots: [] }));
  const paths = roots.flatMap(({ uri }) => bestEffort(() => realpathSync(fileURLToPath(uri))) ?? []);
  return paths.filter((path) => statSync(path).isDirectory());
}

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

import { realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import {
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type Root,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { bestEffort } from "@tof/pipeline";
import { offersRoots } from "./client.ts";

const ROOTS_TIMEOUT_MS = 5000;
const ROOTS = "roots";

/**
 * Gives the folder in which relative paths start. Some clients start the server in HOME, so it is the client's first
 * root, unless the server was started within one of them.
 *
 * @param isStateless From revision 2026-07-28 on, a server cannot send a request. It answers a call with its question,
 * and the client repeats the call with the answer.
 */
export function followRoots(
  server: Server,
  isStateless: boolean,
): (context: ServerContext) => Promise<string | InputRequiredResult> {
  const started = bestEffort(() => process.cwd()) ?? homedir();
  let roots: Promise<Root[]> | Root[] | undefined;
  server.setNotificationHandler("notifications/roots/list_changed", () => {
    roots = undefined;
  });
  return async (context) => {
    if (!offersRoots(server, context)) return started;
    if (!isStateless) roots ??= requestRoots(server);
    else if (context.mcpReq.requestState() === ROOTS) roots = answeredRoots(context);
    if (!roots) return inputRequired({ inputRequests: { [ROOTS]: inputRequired.listRoots() }, requestState: ROOTS });
    const folders = (await roots).flatMap((root) => folderOf(root) ?? []);
    return folders.some((folder) => isWithin(folder, started)) ? started : (folders[0] ?? started);
  };
}

/** A client that cannot answer is one without roots. */
const requestRoots = (server: Server): Promise<Root[]> =>
  server.listRoots(undefined, { timeout: ROOTS_TIMEOUT_MS }).then(
    ({ roots }) => roots,
    () => [],
  );

function answeredRoots({ mcpReq }: ServerContext): Root[] {
  const answer = inputResponse(mcpReq.inputResponses, ROOTS);
  return answer.kind === "roots" ? answer.roots : [];
}

const folderOf = (root: Root): string | undefined =>
  bestEffort(() => {
    const path = realpathSync(fileURLToPath(root.uri));
    return statSync(path).isDirectory() ? path : undefined;
  });

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

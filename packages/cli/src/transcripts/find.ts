import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { hasCode, messageOf } from "@tof/pipeline";

export interface Source {
  path: string;
  bytes: number;
  modifiedAt: number;
  /** It can be read only once. */
  isPipe: boolean;
}

export interface Unread {
  path: string;
  cause: string;
}

const TRANSCRIPT_NAME = /\.(?:jsonl(?:\.(?:gz|zst))?|db)$/;
const PASSED_OVER = /^(?:node_modules|\.git)$/;

export const causeOf = (error: unknown): string =>
  hasCode(error, "ENOENT", "ENOTDIR")
    ? "no such file or folder"
    : hasCode(error, "EACCES", "EPERM")
      ? "permission denied"
      : messageOf(error);

/** Each file once, the oldest first, so that a repeated call is counted where it was made. */
export function findSources(
  roots: readonly string[],
  since = Number.NEGATIVE_INFINITY,
): { sources: Source[]; unread: Unread[] } {
  const sources: Source[] = [];
  const unread: Unread[] = [];
  const visited = new Set<string>();
  const visit = (path: string, isNamed: boolean): void => {
    try {
      const stats = statSync(path);
      const isWanted = stats.isDirectory() || isNamed || (stats.isFile() && TRANSCRIPT_NAME.test(path));
      const real = isWanted && (stats.isFIFO() ? path : realpathSync(path));
      if (!real || visited.has(real)) return;
      visited.add(real);
      if (!stats.isDirectory())
        sources.push({ path, bytes: stats.size, modifiedAt: stats.mtimeMs, isPipe: !stats.isFile() });
      else for (const name of readdirSync(path).sort()) if (!PASSED_OVER.test(name)) visit(join(path, name), false);
    } catch (error) {
      if (isNamed) throw new Error(`cannot read ${path}: ${causeOf(error)}`);
      if (!hasCode(error, "ENOENT")) unread.push({ path, cause: causeOf(error) });
    }
  };
  for (const root of roots) visit(root, true);
  // A database's latest changes may lie in its journal.
  const recent = sources.filter(({ path, modifiedAt }) => modifiedAt >= since || path.endsWith(".db"));
  return { sources: recent.sort((a, b) => a.modifiedAt - b.modifiedAt), unread };
}

import { spawnSync } from "node:child_process";
import { basename, dirname, join, resolve } from "node:path";
import { bestEffort, foldersUpFrom, readTextFile, repositoryOf } from "@tof/pipeline";

export { foldersUpFrom, repositoryOf };

export const isWithin = (path: string, folder: string): boolean => foldersUpFrom(path).includes(folder);

/** The same, but for a linked worktree the repository that it belongs to. */
export function mainRepositoryOf(folder: string): string | undefined {
  const top = repositoryOf(folder);
  if (!top) return undefined;
  const lineOf = (path: string): string | undefined => bestEffort(() => readTextFile(path))?.trim();
  const gitDir = lineOf(join(top, ".git"))?.replace(/^gitdir: /, "");
  const commonDir = gitDir && lineOf(resolve(top, gitDir, "commondir"));
  const shared = gitDir && commonDir ? resolve(top, gitDir, commonDir) : top;
  return basename(shared) === ".git" ? dirname(shared) : top;
}

/** Whether git tracks a file, so that it may have come with a clone. */
export const isTracked = (path: string, env: NodeJS.ProcessEnv): boolean =>
  spawnSync("git", ["ls-files", "--error-unmatch", basename(path)], { cwd: dirname(path), env }).status === 0;

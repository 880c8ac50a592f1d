import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

/** A folder and all those above it, nearest first. */
export const foldersUpFrom = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];

export const isWithin = (path: string, folder: string): boolean => foldersUpFrom(path).includes(folder);

/** The top of the repository or worktree that holds a folder. */
export const repositoryOf = (folder: string): string | undefined =>
  foldersUpFrom(folder).find((each) => existsSync(join(each, ".git")));

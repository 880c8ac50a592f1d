import { existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { sessionKey as hashOf } from "@tof/recovery";
import { bestEffort } from "./errors.ts";

/** A folder and all those above it, nearest first. */
export function foldersUpFrom(folder: string): string[] {
  const folders = [folder];
  for (let each = folder; dirname(each) !== each; each = dirname(each)) folders.push(dirname(each));
  return folders;
}

/** The top of the repository or worktree that holds a folder. */
export const repositoryOf = (folder: string): string | undefined =>
  foldersUpFrom(folder).find((each) => existsSync(join(each, ".git")));

/** What the reports call a project: the repository that holds a folder, or else the folder. */
export function projectOf(folder: string): string {
  const real = bestEffort(() => realpathSync.native(folder)) ?? resolve(folder);
  return repositoryOf(real) ?? real;
}

/** Metrics hold this in place of a project's path. */
export const projectHash = (project: string): string => hashOf(project);

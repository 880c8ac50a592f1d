/** Keeps the files of `--scope project` out of `git add -A`, through the one list of patterns that is not shared. */
import { spawnSync } from "node:child_process";
import { relative, resolve, sep } from "node:path";
import { isWithin, OWN_MARK } from "@tof/adapter-kit";
import { readTextFile } from "@tof/pipeline";
import type { FileChange } from "./changes.ts";
import type { Footprint } from "./settings/footprint.ts";

/** One file's lines in one repository's `info/exclude`, which all its worktrees share. */
interface Exclusion {
  list: string;
  lines: string;
}

function git(cwd: string, env: NodeJS.ProcessEnv, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync("git", args, { cwd, env, encoding: "utf8" });
  return status === 0 ? stdout.replace(/\r?\n$/, "") : undefined;
}

const WILDCARDS = /[\\*?[]/g;

function exclusionsOf(footprints: readonly Footprint[], env: NodeJS.ProcessEnv): Exclusion[] {
  return footprints.flatMap(({ path, project }) => {
    const answer = project && git(project, env, "rev-parse", "--show-cdup", "--git-path", "info/exclude");
    const [top, list] = project && answer ? answer.split(/\r?\n/).map((line) => resolve(project, line)) : [];
    if (!top || !list || !isWithin(path, top)) return [];
    const pattern = relative(top, path).split(sep).join("/").replace(WILDCARDS, "\\$&");
    return { list, lines: `# ${OWN_MARK}\n/${pattern}\n` };
  });
}

/** Makes each list hold the files of `wanted`, and no longer those that only `leaving` has. */
export function excludeChanges(
  wanted: readonly Footprint[],
  leaving: readonly Footprint[],
  env: NodeJS.ProcessEnv,
): FileChange[] {
  const [added, removed] = [exclusionsOf(wanted, env), exclusionsOf(leaving, env)];
  const lists = new Set([...added, ...removed].map(({ list }) => list));
  return [...lists].map((path) => {
    const linesOf = (exclusions: Exclusion[]): string[] =>
      exclusions.filter(({ list }) => list === path).map(({ lines }) => lines);
    const before = readTextFile(path);
    let text = before ?? "";
    for (const lines of linesOf(removed)) if (!linesOf(added).includes(lines)) text = text.replace(lines, "");
    // At the top, so that the user's last line needs no line end.
    for (const lines of linesOf(added)) if (!text.includes(lines)) text = lines + text;
    return { path, before, after: text === "" ? undefined : text };
  });
}

/** No pattern hides a change to a file that git tracks. */
export const isTracked = ({ path, project }: Footprint, env: NodeJS.ProcessEnv): boolean =>
  !!project && !!git(project, env, "--literal-pathspecs", "ls-files", "--", path);

export const isIgnored = (path: string, project: string, env: NodeJS.ProcessEnv): boolean =>
  !!git(project, env, "check-ignore", "--", path);

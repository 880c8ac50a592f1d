import { existsSync } from "node:fs";
import { join } from "node:path";
import { joinLines } from "../answer/view.ts";
import type { Arguments } from "./arguments.ts";
import { ask, type Git, type GitView } from "./git.ts";

/** How many fields stand before the path, in each kind of record of `--porcelain=v2`. */
const FIELDS: Record<string, number> = { "1": 8, "2": 9, u: 10, "?": 1, "!": 1 };

const STATES = {
  MERGE_HEAD: "merging",
  "rebase-merge": "rebasing",
  "rebase-apply": "rebasing or applying patches",
  CHERRY_PICK_HEAD: "cherry-picking",
  REVERT_HEAD: "reverting",
  BISECT_LOG: "bisecting",
};

interface Change {
  kind: string;
  line: string;
}

export async function status(git: Git, { options, operands }: Arguments): Promise<GitView> {
  const ran = await git(
    "status",
    "--porcelain=v2",
    "--branch",
    "-z",
    "--untracked-files=normal",
    "--ahead-behind",
    ...options,
    ...operands,
  );
  const headers = new Map<string, string>();
  const changes: Change[] = [];
  const records = ran.stdout.split("\0");
  for (let at = 0; at < records.length; at++) {
    const [type = "", second = "", ...rest] = (records[at] as string).split(" ");
    const fields = FIELDS[type];
    if (type === "#") headers.set(second, rest.join(" "));
    if (fields === undefined) continue;
    const code = fields === 1 ? type + type : second;
    const path = quoted([second, ...rest].slice(fields - 1).join(" "));
    const from = type === "2" ? `${quoted(records[++at] ?? "")} → ` : "";
    const kind = type === "u" ? "U" : ([..."?!DAR"].find((letter) => code.includes(letter)) ?? "M");
    changes.push({ kind, line: `${code.replaceAll(".", " ")} ${from}${path}` });
  }
  const countOf = (kind: string): number => changes.filter((change) => change.kind === kind).length;
  const counts = [..."MAD?", ...[..."RU"].filter(countOf)].map((kind) => `${kind} ${countOf(kind)}`);
  const listOf = (isConflict: boolean): string =>
    changes
      .flatMap(({ kind, line }) => ((kind === "U") === isConflict ? line + (isConflict ? " (conflict)" : "") : []))
      .join("\n");
  const gitDir = await ask(git, "rev-parse", "--absolute-git-dir");
  const states = Object.entries(STATES).flatMap(([file, state]) => (existsSync(join(gitDir, file)) ? state : []));
  return {
    ran,
    text: joinLines(
      counts.join(" | "),
      [...branchOf(headers), ...states].join(", "),
      listOf(true),
      listOf(false),
      ran.stderr,
    ),
  };
}

const quoted = (path: string): string => (/[\0-\x1f"]/.test(path) ? JSON.stringify(path) : path);

function branchOf(headers: ReadonlyMap<string, string>): string[] {
  const [commit = "", head, upstream, distance] = ["oid", "head", "upstream", "ab"].map((key) =>
    headers.get(`branch.${key}`),
  );
  const [ahead, behind] = distance?.split(" ").map((count) => Math.abs(Number(count))) ?? [];
  return [
    head === "(detached)"
      ? `HEAD detached at ${commit.slice(0, 7)}`
      : `branch ${head}${upstream ? ` → ${upstream}` : ""}`,
    commit === "(initial)" && "no commits yet",
    upstream && !distance && "upstream gone",
    ahead && `ahead ${ahead}`,
    behind && `behind ${behind}`,
  ].flatMap((part) => part || []);
}

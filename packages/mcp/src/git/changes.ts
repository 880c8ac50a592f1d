/** The operations that change a repository. Whatever a hook or the remote says is kept. */
import { count } from "../answer/count.ts";
import { joinLines } from "../answer/view.ts";
import type { Arguments } from "./arguments.ts";
import { ask, type Git, type GitView } from "./git.ts";

const linesWithout = (pattern: RegExp, text: string): string =>
  text
    .split("\n")
    .filter((line) => !pattern.test(line))
    .join("\n");

const STAGED_FILE = /^(?:add|remove) '/;

export async function add(git: Git, { words }: Arguments): Promise<GitView> {
  if (words.length === 0) throw new Error("add needs args: paths, or -A for everything.");
  const ran = await git("add", "--verbose", ...words);
  const staged = ran.stdout.split("\n").filter((line) => STAGED_FILE.test(line)).length;
  const verdict = staged > 0 ? `ok ${count(staged, "file")} staged` : "ok nothing new to stage";
  return { ran, text: joinLines(verdict, linesWithout(STAGED_FILE, ran.stdout), ran.stderr) };
}

export async function branch(git: Git, { words }: Arguments): Promise<GitView> {
  const ran = await git("branch", ...words);
  const verdict = words.length > 0 ? `ok branch ${words.join(" ")}` : ran.stdout === "" && "No branches yet.";
  return { ran, text: joinLines(verdict, ran.stdout, ran.stderr) };
}

const GIVES_MESSAGE = /^(?:-a?m|-F|--message|--file|--amend|--no-edit|--fixup)/;

export async function commit(git: Git, { options, operands }: Arguments): Promise<GitView> {
  if (!options.some((option) => GIVES_MESSAGE.test(option))) throw new Error("commit needs a message.");
  const ran = await git("commit", "--quiet", ...options, ...operands);
  return { ran, text: joinLines(`ok ${await ask(git, "rev-parse", "--short=7", "HEAD")}`, ran.stdout, ran.stderr) };
}

const PUSHED_REF = /^([ +*=-])\t([^\t:]*):([^\t]+)\t/;
const PUSH_FLAGS: Record<string, string> = { "+": " (forced)", "*": " (new)", "=": " (up to date)", "-": " (deleted)" };

const shortRef = (ref = ""): string => ref.replace(/^refs\/(?:heads|tags)\//, "");

export async function push(git: Git, { options, operands }: Arguments): Promise<GitView> {
  const ran = await git("push", "--porcelain", ...options, ...operands);
  const head = await ask(git, "symbolic-ref", "--quiet", "HEAD");
  const remote = operands[0] ?? (head && (await ask(git, "for-each-ref", "--format=%(push:remotename)", head)));
  const verdict = options.some((option) => /^(?:-n|--dry-run)$/.test(option)) ? "dry run:" : "ok";
  const refs = ran.stdout.split("\n").flatMap((line) => {
    const [, flag, from, to] = PUSHED_REF.exec(line) ?? [];
    const source = from ? `${shortRef(from === "HEAD" && head ? head : from)} → ` : "";
    return flag ? `${verdict} ${source}${remote || "origin"}/${shortRef(to)}${PUSH_FLAGS[flag] ?? ""}` : [];
  });
  const said = linesWithout(/^To \S+$|^Done$|^[ +*=-]\t/, ran.stdout);
  return { ran, text: joinLines(refs.join("\n") || "ok nothing to push", said, ran.stderr) };
}

const PULL_ROUTINE =
  /^(?:From \S+$| [ *] .{1,300} -> \S+$|Updating [0-9a-f]+\.\.[0-9a-f]+$|Fast-forward$|Already up to date\.$|Merge made by |Auto-merging |Current branch \S+ is up to date\.$|(?:Rebasing \(\d+\/\d+\)\r\s*){0,1000}Successfully rebased )/;

/** A pull exits 0 when it is only the stashed changes that conflict. */
export async function conflictsIn(git: Git): Promise<string | false> {
  const { stdout } = await git("diff", "--name-only", "--diff-filter=U", "--no-relative");
  const files = [...new Set(stdout.split("\n").filter(Boolean))];
  return files.length > 0 && `The pull left conflicts in ${count(files.length, "file")}: ${files.join(", ")}`;
}

export async function pull(git: Git, { options, operands }: Arguments): Promise<GitView> {
  const before = await ask(git, "rev-parse", "--verify", "--quiet", "HEAD");
  const ran = await git("pull", "--no-stat", "--no-edit", ...options, ...operands);
  const conflicts = await conflictsIn(git);
  if (conflicts) return { ran, text: joinLines(conflicts, ran.stdout, ran.stderr), isError: true };
  const after = await ask(git, "rev-parse", "HEAD");
  const base = before || (await ask(git, "hash-object", "-t", "tree", "--stdin"));
  const files = (await ask(git, "diff", "--numstat", "--no-ext-diff", "--no-relative", base, after, "--"))
    .split("\n")
    .filter(Boolean);
  const [insertions = 0, deletions = 0] = [0, 1].map((column) =>
    files.reduce((sum, file) => sum + (Number(file.split("\t")[column]) || 0), 0),
  );
  const changed = `+${count(files.length, "file")}, ${count(insertions, "insertion")}${deletions > 0 ? `, ${count(deletions, "deletion")}` : ""}`;
  const said = [ran.stdout, ran.stderr].map((text) => linesWithout(PULL_ROUTINE, text));
  return { ran, text: joinLines(`ok ${before === after ? "already up to date" : changed}`, ...said) };
}

export const OPERATIONS = ["status", "diff", "log", "commit", "push", "pull"] as const;
export type Operation = (typeof OPERATIONS)[number];

/**
 * The options that each operation takes; `=` marks one with a value. Git has others that run a program or write a
 * file, so a word that is not listed here never reaches it as an option.
 */
const OPTIONS: Record<Operation, string> = {
  status: "-s --short -b -sb --branch --porcelain --ignored -uall -uno --untracked-files=",
  diff: "--cached --staged --stat --numstat --shortstat --name-only --name-status --merge-base -w -b --ignore-all-space -M -R --no-renames -U= --unified= --diff-filter=",
  log: "-n= --max-count= --skip= --oneline --all --first-parent --merges --no-merges --follow --author= --since= --after= --until= --before= --grep= -S= -G= -i",
  commit: "-a --all -m= -am= --message= --amend --no-edit --allow-empty -n --no-verify -s --signoff --author= --fixup=",
  push: "-u --set-upstream --tags --follow-tags --all -f --force --force-with-lease -d --delete -n --dry-run --no-verify --atomic",
  pull: "-r --rebase --no-rebase --ff --ff-only --no-ff --autostash --no-edit -p --prune --tags --all",
};

/** The forms that only choose a format, which here is always tof's. */
const IDLE: Partial<Record<Operation, RegExp>> = {
  status: /^(?:-s|--short|-b|-sb|--branch|--porcelain)$/,
  log: /^--oneline$/,
};

export interface Arguments {
  /** Each with its value attached. */
  options: string[];
  /** Refs, remotes and paths, with any `--`. */
  operands: string[];
}

/** Words, as a shell would split them. Nothing is expanded. */
const wordsOf = (text: string): string[] =>
  (text.match(/(?:"[^"]{0,4096}"|'[^']{0,4096}'|\S){1,4096}/g) ?? []).map((word) =>
    word.replace(/"([^"]{0,4096})"|'([^']{0,4096})'/g, "$1$2"),
  );

export function readArguments(operation: Operation, given: string | readonly string[] = []): Arguments {
  const words = typeof given === "string" ? wordsOf(given) : [...given];
  const known = OPTIONS[operation].split(" ");
  const read: Arguments = { options: [], operands: [] };
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    // These two take no paths, and `git pull` hands what follows `--` to `git fetch` as options.
    if (word === "--" && (operation === "push" || operation === "pull")) continue;
    if (word === "--") return { ...read, operands: [...read.operands, word, ...words] };
    const option = operation === "log" ? word.replace(/^-(?=\d+$)/, "-n") : word;
    const joint = option.startsWith("--") ? "=" : "";
    const name = joint ? option.split("=")[0] : option.slice(0, 2);
    if (!option.startsWith("-")) read.operands.push(word);
    else if (known.includes(`${option}=`) && words[0]) read.options.push(option + joint + words.shift());
    else if (known.includes(`${name}=`) && option !== name) read.options.push(option);
    else if (!known.includes(option)) throw new Error(refusal(operation, word));
    else if (!IDLE[operation]?.test(option)) read.options.push(option);
  }
  return read;
}

const refusal = (operation: Operation, word: string): string =>
  `${JSON.stringify(word)} is not an option that ${operation} takes here. It takes: ${OPTIONS[operation]}. Put -- before a path that begins with -, and use filtered_shell for anything else.`;

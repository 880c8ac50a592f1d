import { wordsOf } from "./words.ts";

export const OPERATIONS = ["status", "diff", "log", "add", "commit", "branch", "push", "pull"] as const;
export type Operation = (typeof OPERATIONS)[number];

/** The options under which each operation's short answer is still true; `=` marks one with a value. */
const KNOWN: Record<Operation, string> = {
  status: "-s --short -b -sb --branch --porcelain --ignored -u -uall -uno --untracked-files=",
  diff: "--cached --staged --stat --numstat --shortstat --name-only --name-status --merge-base -w -b --ignore-all-space -M -R --no-renames -U= --unified= --diff-filter=",
  log: "-n= --max-count= --skip= --oneline --all --first-parent --merges --no-merges --follow --author= --since= --after= --until= --before= --grep= -S= -G= -i",
  add: "-A --all -u --update -f --force",
  commit:
    "-a --all -m= -am= --message= -F= --file= --amend --no-edit --allow-empty -n --no-verify -s --signoff -S --gpg-sign --no-gpg-sign -q --quiet --author= --date= --fixup=",
  branch: "-d -D --delete -m -M --move -c -C --copy -f --force -t --track -u= --set-upstream-to= --unset-upstream",
  push: "-u --set-upstream --tags --follow-tags --all -f --force --force-with-lease -d --delete -n --dry-run --no-verify --atomic -o= --push-option=",
  pull: "-r --rebase --no-rebase --ff --ff-only --no-ff --autostash --no-edit -p --prune --tags --all",
};

/** The forms that only choose a format, which in a short answer is tof's. */
const IDLE: Partial<Record<Operation, RegExp>> = {
  status: /^(?:-s|--short|-b|-sb|--branch|--porcelain)$/,
  log: /^--oneline$/,
};

/** These run any program or overwrite any file, which nobody expects of a call that they approved as git. */
const REFUSED: Partial<Record<Operation, string[]>> = {
  diff: ["--output"],
  log: ["--output"],
  push: ["--receive-pack", "--exec"],
  pull: ["--upload-pack"],
};

const MAX_WORDS = 10_000;

export interface Arguments {
  /** All of them in their order, the known options with their values attached. */
  words: string[];
  /** Whether every option is known. If not, the answer is git's own output. */
  areKnown: boolean;
  /** For a short answer: the options that matter to it. */
  options: string[];
  /** Refs, remotes and paths, with any `--`. */
  operands: string[];
}

export function readArguments(
  operation: Operation,
  given: string | readonly string[] = [],
  message?: string,
): Arguments {
  const rest = typeof given === "string" ? wordsOf(given) : [...given];
  if (rest.length > MAX_WORDS) throw new Error(`args has ${rest.length} words, and the limit is ${MAX_WORDS}.`);
  if (message) rest.unshift(`--message=${message}`);
  const known = KNOWN[operation].split(" ");
  const read: Arguments = { words: [], areKnown: true, options: [], operands: [] };
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    // These two take no paths, and `git pull` hands what follows `--` to `git fetch` as options.
    if (word === "--" && (operation === "push" || operation === "pull")) continue;
    if (word === "--" || !word.startsWith("-")) {
      const operands = word === "--" ? [word, ...rest.splice(0)] : [word];
      read.operands.push(...operands);
      read.words.push(...operands);
      continue;
    }
    refuseDangerous(operation, word);
    const spelt = operation === "log" ? word.replace(/^-(?=\d+$)/, "-n") : word;
    const joint = spelt.startsWith("--") ? "=" : "";
    const option = known.includes(`${spelt}=`) && rest[0] ? spelt + joint + rest.shift() : spelt;
    const name = joint ? option.split("=")[0] : option.replace(/^(-am|-.).*/s, "$1");
    read.areKnown &&= known.includes(option) || (known.includes(`${name}=`) && option !== name);
    read.words.push(option);
    if (!IDLE[operation]?.test(option)) read.options.push(option);
  }
  return read;
}

/** Git also takes the first letters of a long option for all of it. */
function refuseDangerous(operation: Operation, word: string): void {
  const name = word.split("=")[0] as string;
  const option = name.startsWith("--") && REFUSED[operation]?.find((refused) => refused.startsWith(name));
  if (option)
    throw new Error(
      `${option} runs a program or writes a file, so ${operation} does not take it here. Use filtered_shell.`,
    );
}

import type { Program } from "./programs.ts";

interface Reader {
  /** Options whose value is the next word. */
  takesValue?: RegExp;
  /** Whether the first operand is a script or pattern, and not a file. */
  hasScript?: boolean;
}

const PLAIN: Reader = {};
const COUNTED: Reader = { takesValue: /^(?:-[nc]|--lines|--bytes)$/ };
const SED: Reader = { hasScript: true };
const AWK: Reader = { takesValue: /^-[Fv]$/, hasScript: true };
const JQ: Reader = { hasScript: true };

const READERS = new Map<string, Reader>([
  ..."cat bat batcat tac nl less more zcat bzcat xzcat zless strings xxd od hexdump rev expand pr paste comm join uniq iconv type get-content gc import-csv"
    .split(" ")
    .map((name): [string, Reader] => [name, PLAIN]),
  ["head", COUNTED],
  ["tail", COUNTED],
  ["sed", SED],
  ["gsed", SED],
  ["awk", AWK],
  ["gawk", AWK],
  ["jq", JQ],
  ["yq", JQ],
  ["cut", { takesValue: /^-[dfcb]$/ }],
  ["sort", { takesValue: /^-[ktoS]$/ }],
  ["column", { takesValue: /^-[sco]$/ }],
  ["fold", { takesValue: /^-w$/ }],
]);

const SEARCHERS = /^(?:[efz]?grep|rg|ag|ack|ugrep|select-string|findstr)$/;
const SEARCH: Reader = {
  takesValue: /^(?:-[ABCmgtTfj]|--(?:glob|type|include|exclude|exclude-dir|max-count|context|sort))$/,
  hasScript: true,
};
const INTERPRETERS = /^(?:python[\d.]*|node|ruby|perl|php)$/;

function filesOf({ args }: Program, { takesValue, hasScript }: Reader): string[] {
  const operands = args.filter((arg, at) => !/^[-+]/.test(arg) && !takesValue?.test(args[at - 1] ?? ""));
  return hasScript ? operands.slice(1) : operands;
}

const hasOption = ({ args }: Program, option: RegExp): boolean => args.some((arg) => option.test(arg));

/** Whether the program searches files, and not the output of another program. */
export function searchesFiles(program: Program): boolean {
  if (program.name === "git") return program.operands[0] === "grep";
  if (!SEARCHERS.test(program.name)) return false;
  return !program.call.pipedFrom || program.getsFiles || filesOf(program, SEARCH).length > 0;
}

/** Whether the program can put a file's text in the output with nothing to tell it from other text. */
export function printsFile(program: Program): boolean {
  const { call, name } = program;
  if (call.writesFile) return false;
  if (call.substitutedInto && !/^(?:echo|printf|cat)$/.test(call.substitutedInto.words[0] ?? "")) return false;
  if (name === "git") return printsGitObject(program);
  if (name === "gh") return program.args.some((arg) => /\/contents\/|vnd\.github\.raw/.test(arg)) || isGist(program);
  if (/^(?:curl|wget)$/.test(name)) return hasOption(program, /^(?:file:|https?:\/\/(?:raw|gist)\.)|\/raw\//);
  if (name === "unzip") return hasOption(program, /^-[pc]/);
  if (name === "tar") return hasOption(program, /^-?[a-z]*O[a-z]*$|^--to-stdout$/);
  if (name === "perl" && hasOption(program, /^-[a-z]*[np]/)) return !call.pipedFrom && !hasOption(program, /^-\w*i/);
  if (INTERPRETERS.test(name))
    return hasOption(program, /(?:print|log|write|puts)\W+(?:\w+\.){0,3}(?:open|read|Path)/i);
  if (searchesFiles(program)) return printsBareHits(program);
  const reader = READERS.get(name);
  if (!reader) return call.readsFile && /^(?:|tr|tee|done)$/.test(name);
  if (reader === SED && hasOption(program, /^(?:-[a-zA-Z]?i|--in-place)/)) return false;
  // jq writes JSON anew, in a layout of its own; only with -r does it print text as the file holds it.
  if (name === "jq" && !hasOption(program, /^-[a-zA-Z]*[rj]|^--(?:raw|join)-output/)) return false;
  // jq's options have up to two values each, so behind a pipe only a name with an extension is a file.
  if (reader === JQ && call.pipedFrom && !program.getsFiles) return hasOption(program, /^[\w/~-].*\.(?:jsonl?|ya?ml)$/);
  if (reader === SED && call.pipedFrom && hasOption(program, /^-e$/)) return program.getsFiles;
  return call.readsFile || program.getsFiles || filesOf(program, reader).length > 0;
}

const isGist = ({ operands }: Program): boolean => operands[0] === "gist" && operands[1] === "view";

function printsGitObject({ operands: [subcommand, ...rest] }: Program): boolean {
  if (subcommand === "show") return rest.some((operand) => operand.includes(":"));
  return subcommand === "cat-file" || subcommand === "blame" || subcommand === "annotate";
}

/** Hits from one file, or with file names turned off, are that file's lines unless they are numbered. */
function printsBareHits(program: Program): boolean {
  if (hasOption(program, /^-[a-zA-Z]*[nlLcqH]|^--(?:line-number|files|count|quiet|with-filename|vimgrep)/))
    return false;
  if (hasOption(program, /^-[a-zA-Z]*h|^--no-filename$/)) return true;
  const files = filesOf(program, SEARCH);
  const walksFolders = /^(?:rg|ag|ack)$/.test(program.name) || hasOption(program, /^-[a-zA-Z]*[rR]|^--recursive$/);
  if (program.call.readsFile) return true;
  return files.length === 1 && (!walksFolders || /[^./]\.\w+$/.test(files[0] as string));
}

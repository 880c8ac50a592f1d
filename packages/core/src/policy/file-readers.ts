/** The programs that print files, and which of their arguments those are. */

import type { Program } from "../model/command.ts";
import { isFileUrl, isRawFileUrl } from "../model/file-urls.ts";
import { hasOption, type Invocation } from "./programs.ts";
import { inExtendedSyntax } from "./search-syntax.ts";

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
  ..."cat bat batcat tac nl less more zcat bzcat xzcat zless strings xxd od hexdump rev expand pr paste comm join uniq iconv type get-content gc import-csv base64 json.tool csvcut csvlook"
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

export const SEARCHERS = /^(?:[efz]?grep|rg|ag|ack|ugrep|select-string|findstr)$/;
const SEARCH: Reader = {
  takesValue: /^(?:-[ABCmgtTfj]|--(?:glob|type|include|exclude|exclude-dir|max-count|context|sort))$/,
  hasScript: true,
};

/** They pass on standard input, and their arguments are never files to print. */
const FILTERS = /^(?:tr|tee|read|mapfile|envsubst|(?:select|where|sort)-object|select|out-(?:string|host))$/;
const UNPACKS_TO_OUTPUT = new Map([
  ["unzip", /^-[pc]/],
  ["tar", /^-?[a-z]*O[a-z]*$|^--to-stdout$/],
  ...["gzip", "gunzip", "xz", "bzip2", "zstd"].map((name): [string, RegExp] => [name, /^-[dkq]{0,3}c|^--stdout$/]),
]);
const COPIES_TO_OUTPUT = /^(?:aws|gcloud|gsutil|docker|podman|kubectl)$/;
export const FETCHERS = /^(?:curl|wget|https?|xh|grpcurl|invoke-(?:restmethod|webrequest)|irm|iwr)$/;
const SHOWS_HEADERS = /^-[a-zA-Z]{0,8}[vi][a-zA-Z]{0,8}$|^--(?:verbose|include)$/;
const AS_PATCH = /^--(?:binary|full-index|(?:format|pretty)=(?:email|mboxrd))$/;

const NAMES_OR_COUNTS_ONLY = /^-[a-zA-Z]*[lLcq]|^--(?:files|count|quiet|name-only)/;
const NUMBERS_HITS = /^-[a-zA-Z]*n|^--(?:line-number|vimgrep)/;
const SHOWS_CONTEXT = /^-[a-zA-Z]*[ABC]\d*$|^--(?:(?:after-|before-|function-)?context|passthru)/;
const INVERTS = /^-[a-zA-Z]*v|^--invert/;
const NAMES_PATTERN = /^(?:-[a-zA-Z]*e|--regexp|-Pattern)$/;
const HIDES_PATTERN = /^(?:-[a-zA-Z]*f$|--file(?:=|$)|--regexp=)/;
const MATCHES_EVERY_LINE = /^(?:|\^|\$|\.\*?)$/;

function filesOf({ args }: Program, { takesValue, hasScript }: Reader): string[] {
  const operands = args.filter((arg, at) => !/^[-+]/.test(arg) && !takesValue?.test(args[at - 1] ?? ""));
  return hasScript ? operands.slice(1) : operands;
}

const isPipedInto = ({ call, getsFiles }: Invocation): boolean => call.stdin.startsWith("pipe:") && !getsFiles;

/** Whether the program searches files, and not the output of another program. */
export function searchesFiles(invocation: Invocation): boolean {
  const { program } = invocation;
  if (program.name === "git") return program.operands[0] === "grep";
  return SEARCHERS.test(program.name) && (!isPipedInto(invocation) || filesOf(program, SEARCH).length > 0);
}

/** What a search looks for, in the extended syntax. A pattern that comes from a file or a variable is unknown, and given as "". */
export function patternsOf(invocation: Invocation): string[] {
  const isGit = invocation.program.name === "git";
  if (!(isGit ? searchesFiles(invocation) : SEARCHERS.test(invocation.program.name))) return [];
  const program = isGit ? afterSubcommand(invocation.program) : invocation.program;
  const { args } = program;
  if (args.some((arg) => INVERTS.test(arg))) return searchesFiles(invocation) ? [""] : [];
  const named = args.filter((_, at) => NAMES_PATTERN.test(args[at - 1] ?? ""));
  const [first = ""] = filesOf(program, { ...SEARCH, hasScript: false });
  const isUnknown = (pattern: string): boolean =>
    /\$[\w({]/.test(pattern) || args.some((arg) => HIDES_PATTERN.test(arg));
  return (named.length > 0 ? named : [first]).map((pattern) =>
    isUnknown(pattern) ? "" : inExtendedSyntax(pattern, program),
  );
}

/** Whether the program prints the text that it is given, or a part of it, and nothing of its own. */
export const passesTextOn = ({ name }: Program): boolean =>
  READERS.has(name) || FILTERS.test(name) || SEARCHERS.test(name);

/**
 * The files whose text the program prints with nothing to tell it from other text.
 * The list is empty where their names are unknown, and absent where it prints no file.
 */
export function filesPrintedBy(invocation: Invocation): string[] | undefined {
  const { program, call, getsFiles } = invocation;
  if (printsStoredFile(program)) return [];
  if (searchesFiles(invocation) && !printsBareHits(invocation)) return undefined;
  if (program.name === "git") return searchesFiles(invocation) ? [] : undefined;
  const named = namedFilesOf(invocation);
  if (!named) return undefined;
  if (getsFiles) return [];
  const files = call.stdin.startsWith("file:") ? [...named, call.stdin.slice("file:".length)] : named;
  return files.length > 0 || searchesFiles(invocation) ? files : undefined;
}

function namedFilesOf(invocation: Invocation): string[] | undefined {
  const { program } = invocation;
  const { name } = program;
  if (editsInPlace(program)) return undefined;
  if (name === "" || FILTERS.test(name)) return [];
  if (SEARCHERS.test(name)) return filesOf(program, SEARCH);
  if (name === "perl" && hasOption(program, /^-[a-z]*[np]/)) return filesOf(program, SED);
  const reader = READERS.get(name);
  if (!reader) return undefined;
  const files = filesOf(program, reader);
  if (!isPipedInto(invocation)) return files;
  // jq's options have up to two values each, so behind a pipe only a name with an extension is a file.
  if (reader === JQ) return files.filter((file) => /^[\w/~-].*\.(?:jsonl?|ya?ml)$/.test(file));
  return reader === SED && hasOption(program, /^-e$/) ? [] : files;
}

export const editsInPlace = (program: Program): boolean =>
  /^(?:g?sed|perl|yq)$/.test(program.name) && hasOption(program, /^(?:-[a-zA-Z0]{0,4}i|--in-place)/);

/** A file out of a repository, an archive or the web, a patch to be applied, or files compared without hunks. */
function printsStoredFile(program: Program): boolean {
  const { name, operands } = program;
  if (name === "git") return printsGitObject(program) || printsGitPatch(program);
  if (name === "gh" || name === "glab") {
    const isGist = operands[0] === "gist" && operands[1] === "view";
    return (
      isGist ||
      hasOption(
        program,
        /\/(?:contents\/|readme$|repository\/files\/|git\/blobs\/)|vnd\.github\.(?:v3\.)?(?:raw|patch)|^--patch$/,
      )
    );
  }
  if (FETCHERS.test(name)) {
    // Whoever asks for the headers too is examining a server, and the body is its answer.
    const isAnswer = name === "curl" && hasOption(program, SHOWS_HEADERS) && hasOption(program, /\.json$/);
    const isFile = program.args.some(isAnswer ? isRawFileUrl : isFileUrl);
    return isFile && !savesDownload(program);
  }
  if (name === "diff") return hasOption(program, /^-[a-z]*[cyC]|^--(?:context|side-by-side)/);
  if (COPIES_TO_OUTPUT.test(name) && operands.includes("cp")) return program.args.includes("-");
  const option = UNPACKS_TO_OUTPUT.get(name);
  return option !== undefined && hasOption(program, option);
}

function savesDownload(program: Program): boolean {
  const writesToOutput = hasOption(program, /^-$|^-[a-zA-Z]*O-$|\/dev\/stdout$|=-$/);
  return !writesToOutput && (program.name === "wget" || hasOption(program, /^-[a-zA-Z]{0,8}[oO]$|^--output$/));
}

function printsGitObject({ operands: [subcommand, ...rest] }: Program): boolean {
  if (subcommand === "show") return rest.some((operand) => /^(?!:[!^(])[^:]*:/.test(operand));
  return subcommand === "cat-file" || subcommand === "blame" || subcommand === "annotate";
}

function printsGitPatch(program: Program): boolean {
  const [subcommand] = program.operands;
  if (subcommand === "format-patch") return hasOption(program, /^--stdout$/);
  // `git diff` prints hunks anyway, so there the option says what they are for.
  return hasOption(program, AS_PATCH) || (subcommand === "diff" && hasOption(program, /^--patch$/));
}

/** Whether a search prints passages of files, and not hits that each say where they stand. */
function printsBareHits({ program, call }: Invocation): boolean {
  const search = program.name === "git" ? afterSubcommand(program) : program;
  if (hasOption(search, NAMES_OR_COUNTS_ONLY)) return false;
  const files = filesOf(search, SEARCH);
  const walksFolders = /^(?:rg|ag|ack|git)$/.test(search.name) || hasOption(search, /^-[a-zA-Z]*[rR]|^--recursive$/);
  const isOneFile = files.length === 1 && (!walksFolders || /[^./]\.\w+$/.test(files[0] as string));
  const hasHeadings = hasOption(search, /^--(?:heading|pretty)$/);
  if (hasOption(search, NUMBERS_HITS)) {
    const [pattern = "-"] = filesOf(search, { ...SEARCH, hasScript: false });
    return (isOneFile && MATCHES_EVERY_LINE.test(pattern)) || (hasHeadings && hasOption(search, SHOWS_CONTEXT));
  }
  if (hasHeadings || hasOption(search, SHOWS_CONTEXT) || hasOption(search, /^-[a-zA-Z]*h|^--no-filename$/)) return true;
  if (search.name === "git" || hasOption(search, /^-[a-zA-Z]*H|^--with-filename$/)) return false;
  return isOneFile || call.stdin.startsWith("file:");
}

const afterSubcommand = (git: Program): Program => ({ ...git, args: git.args.slice(git.args.indexOf("grep") + 1) });

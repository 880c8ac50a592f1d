/** What one program prints, wherever its output then goes. */

import type { Printed, Program } from "../model/command.ts";
import { editsInPlace, FETCHERS, passesTextOn, searchesFiles } from "./file-readers.ts";
import { hasOption, type Invocation } from "./programs.ts";
import { sensitiveKindOf } from "./sensitive.ts";

const SHELL_BUILTINS =
  /^(?:|cd|set|unset|local|declare|readonly|shopt|umask|trap|shift|wait|sleep|exit|return|break|continue|true|false|:|test|\[|set-location)$/;
const FILE_OPERATIONS = /^(?:mkdir|rm|rmdir|rimraf|remove-item|cp|mv|ln|touch|chmod|chown|kill|pkill)$/;
const GIT_CHANGES = /^(?:rm|reset|clean|checkout|switch|stash|fetch|pull|init)$/;
const QUIET = /^(?:-q|--quiet)$/;
const VERBOSE = /^-[a-zA-Z]*v|^--?verbose$|^-(?:print|ls)/i;
const LABELLERS = /^(?:echo|printf|pwd|pushd|popd|write-(?:host|output))$/;

const API_CLIENTS = /^(?:gh|glab|aws|az|gcloud|doctl|kubectl|oc)$/;
const API_QUERIES = /^(?:(?:docker|podman)(?: \w+)? inspect|(?:npm|pnpm|yarn) (?:view|info))\b/;
const DIFF_PRINTERS = /^(?:git (?:diff|show|log|stash show|whatchanged)|gh pr diff|glab mr diff)\b/;

const INTERPRETERS = /^(?:python[\d.]*|py|node|deno|bun|tsx|ts-node|ruby|perl|php)$/;
const INLINE_OPTION = /^(?:-[cepr]|--eval|--print|eval)$/;
const READS_TEXT =
  /\.read(?:_text|_bytes|lines)?\(|\bin (?:enumerate\()?open\(|\bgetsource\(|\bread(?:Text)?File|\b(?:File|IO)\.read|file_get_contents/;
const READS_DATA = /\b(?:JSON\.parse|json\.loads?|yaml\.safe_load)\(/;
const WRITES_FILE = /\.write_(?:text|bytes)\(|writeFile|File\.write|file_put_contents|, ?["']w[bt]?["']/;
const PRINTS = /\b(?:print|puts|echo|console\.log|stdout\.write)\b/;

const TASK_RUNNERS =
  /^(?:npm|pnpm|yarn|bun|make|just|task|mise|turbo|nx|lerna|rake|tox|nox|hatch|composer|bazel|docker|podman|docker-compose|sh|bash|zsh)$/;
const RUNS_NO_TASK = /^(?:ls|list|view|info|why|outdated|config|pkg|version|ps|images|inspect|logs)$/;

/** What a program prints that prints no file. */
export function printedBy(invocation: Invocation): Printed {
  const { program, wrappers } = invocation;
  if (isSilent(program)) return "nothing";
  if ([...wrappers, program].some((each) => sensitiveKindOf(each))) return "sensitive";
  if (LABELLERS.test(program.name)) return "labels";
  if (passesTextOn(program) && !searchesFiles(invocation)) return invocation.call.inputText ? "labels" : "nothing";
  if (mayPrintFile(invocation)) return "file-or-words";
  const phrase = [program.name, ...program.operands.slice(0, 2)].join(" ");
  if (DIFF_PRINTERS.test(phrase)) return "diff";
  return FETCHERS.test(program.name) || API_CLIENTS.test(program.name) || API_QUERIES.test(phrase)
    ? "fetched"
    : "words";
}

/** Errors aside, which every profile must keep. */
function isSilent(program: Program): boolean {
  const { name, operands } = program;
  if (SHELL_BUILTINS.test(name) || editsInPlace(program)) return true;
  if (hasOption(program, VERBOSE)) return false;
  if (name === "git")
    return operands[0] === "add" || (GIT_CHANGES.test(operands[0] ?? "") && hasOption(program, QUIET));
  return FILE_OPERATIONS.test(name) || (name === "find" && hasOption(program, /^-delete$/));
}

/** A script on the command line that reads a file's text and prints something, and is not an edit. */
function mayPrintFile({ program, call }: Invocation): boolean {
  if (!INTERPRETERS.test(program.name)) return false;
  const option = program.args.findIndex((arg) => INLINE_OPTION.test(arg));
  const script = (option < 0 ? call.inputText : program.args[option + 1]) ?? "";
  const prints = PRINTS.test(script) || hasOption(program, /^(?:-p|--print)$/);
  const readsFile = READS_TEXT.test(script.replaceAll("stdin.read", ""));
  return prints && readsFile && !READS_DATA.test(script) && !WRITES_FILE.test(script);
}

/** Whether it runs the project's own code, which can print anything. */
export function runsScripts({ program, wrappers, call }: Invocation): boolean {
  const runsTask = ({ name, operands, args }: Program): boolean =>
    TASK_RUNNERS.test(name) && !RUNS_NO_TASK.test(operands[0] ?? "") && !/^(?:-v|--version)$/.test(args[0] ?? "");
  const isOwnScript = /^(?:\.{1,2}[/\\]|\$|[\w.-]+\/)|\.(?:sh|py|rb|[cm]?js|ps1)$/.test(program.path);
  const hasScript = program.operands.length > 0 || call.inputText !== undefined || hasOption(program, /^-c$|^--test$/);
  const isPackageScript = wrappers.some(({ name }) => /^(?:pnpm|yarn|bun)$/.test(name));
  return runsTask(program) || isOwnScript || isPackageScript || (INTERPRETERS.test(program.name) && hasScript);
}

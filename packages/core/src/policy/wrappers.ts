/** Programs that start other programs, and where among their arguments those stand. */

import type { Program } from "../model/command.ts";

/** What a wrapper starts: a program with its arguments, or a script for a shell. */
export type Started = { words: string[]; getsFiles?: boolean } | { script: string };

const NO_VALUES = /^$/;

/** Each wrapper with the options that take a value. */
const WRAPPERS = new Map<string, RegExp>([
  ["sudo", /^-[ugCDhp]$/],
  ["doas", /^-u$/],
  ["env", /^-[uCS]$/],
  ["timeout", /^-[ks]$/],
  ["gtimeout", /^-[ks]$/],
  ["nice", /^-n$/],
  ["watch", /^-n$/],
  ["time", /^-[fo]$/],
  ["xargs", /^-[IJLnPsdEa]$/],
  ["npx", /^(?:-p|--package)$/],
  ["uvx", /^--(?:from|with|python)$/],
  ["dotenv", /^-[ec]$/],
  ..."command builtin exec nohup setsid stdbuf bunx pnpx cross-env busybox corepack xvfb-run wsl rtk"
    .split(" ")
    .map((name): [string, RegExp] => [name, NO_VALUES]),
]);
const RUNNERS =
  /^(?:(?:uv|poetry|pipenv|pdm|hatch|pipx|conda) run|(?:npm|pnpm|yarn|bundle) exec|(?:pnpm|yarn) dlx|bun x|rtk proxy)$/;
/** These run a dependency's program by its bare name. */
const RUNS_DEPENDENCIES = /^(?:pnpm|yarn|bun)$/;
export const VALUE_OPTION =
  /^(?:-[CcR]|--(?:git-dir|work-tree|prefix|filter|dir|cwd|workspace|namespace|context|profile|region|repo|project|with|python|package|manifest-path))$/;

const SHELLS = /^(?:sh|bash|zsh|dash|ksh|fish|pwsh|powershell|cmd)$/;
const SCRIPT_OPTION = /^(?:-[a-z]*c|-Command|\/c)$/;
const SHELL_VALUE_OPTION = /^-[a-z]*o$|^-ExecutionPolicy$/;
const FIND_EXEC = /^(?:-exec(?:dir)?|--exec(?:-batch)?|-[xX])$/;
const SSH_VALUE_OPTION = /^-[bcDEeFIiJLlmOopQRSWw]$/;
const CONTAINER_TOOLS = /^(?:docker|podman|nerdctl|docker-compose|kubectl|oc)$/;
/** Of a container's options, all but these switches take a value. */
const CONTAINER_VALUE_OPTION =
  /^(?!-[itdTPq]+$|--(?:rm|init|tty|stdin|interactive|detach|privileged|read-only|no-[\w-]+|build|service-ports)$)-[^=]+$/;

/** Their arguments are patterns, paths or test names, which may well be called `cat` or `deploy`. */
const TAKES_NO_COMMAND =
  /^(?:git|gh|[ef]?grep|rg|ag|echo|printf|ls|rm|cat|which|type|man|npm|cargo|go|deno|node|make|pytest|jest|vitest|for)$/;
const FILE_PRINTERS = /^(?:cat|head|tail|sed|nl|bat)$/;

/** @param inputText A here-document on the program's standard input. */
export function startedBy(program: Program, inputText: string | undefined): Started | undefined {
  const { name, args, operands } = program;
  const subcommand = operands[0] ?? "";
  const after = (word: string): string[] => args.slice(args.indexOf(word) + 1);
  if (RUNNERS.test(`${name} ${subcommand}`)) return { words: afterOptions(after(subcommand), VALUE_OPTION) };
  if (name === "rtk" && subcommand === "read") return { words: ["cat", ...after(subcommand)] };
  if (name === "command" && /^-[vV]$/.test(args[0] ?? "")) return undefined;
  const valueOption = RUNS_DEPENDENCIES.test(name) ? VALUE_OPTION : WRAPPERS.get(name);
  if (valueOption) return { words: afterOptions(args, valueOption), getsFiles: name === "xargs" };
  if (/^python[\d.]*$/.test(name) && args.includes("-m")) return { words: after("-m") };
  if (name === "find" || name === "fd") {
    const option = args.find((arg) => FIND_EXEC.test(arg));
    return option ? { words: after(option), getsFiles: true } : undefined;
  }
  if (name === "eval") return { script: args.join(" ") };
  if (SHELLS.test(name)) return startedByShell(program, inputText);
  if (name === "ssh") return scriptOf(afterOptions(args, SSH_VALUE_OPTION).slice(1).join(" ") || inputText);
  if (name === "adb" && args.includes("shell")) return scriptOf(after("shell").join(" "));
  if (CONTAINER_TOOLS.test(name)) return startedInContainer(program);
  return TAKES_NO_COMMAND.test(name) ? undefined : startedByUnknown(program);
}

const scriptOf = (script: string | undefined): Started | undefined => (script ? { script } : undefined);

function startedByShell({ name, args }: Program, inputText: string | undefined): Started | undefined {
  const option = args.findIndex((arg) => SCRIPT_OPTION.test(arg));
  // Windows' shells take all the remaining words as the script.
  const takesRest = /^(?:cmd|pwsh|powershell)$/.test(name);
  if (option >= 0) return scriptOf(args.slice(option + 1, takesRest ? undefined : option + 2).join(" "));
  const words = afterOptions(args, SHELL_VALUE_OPTION);
  return words.length === 0 || args.includes("-s") ? scriptOf(inputText) : { words };
}

function startedInContainer({ args, operands }: Program): Started | undefined {
  const subcommand = operands[operands[0] === "compose" || operands[0] === "container" ? 1 : 0];
  if (subcommand !== "exec" && subcommand !== "run") return undefined;
  const [, ...afterContainer] = afterOptions(args.slice(args.indexOf(subcommand) + 1), CONTAINER_VALUE_OPTION);
  return { words: afterOptions(afterContainer, CONTAINER_VALUE_OPTION) };
}

/** Another tool's wrapper shows by what follows it: `x -- COMMAND`, `x bash -c SCRIPT` or `x cat FILE`. */
function startedByUnknown({ args, operands }: Program): Started | undefined {
  const startsCommand = (arg: string, at: number): boolean =>
    (args[at - 1] === "--" && !arg.startsWith("-")) ||
    (SHELLS.test(arg.slice(arg.lastIndexOf("/") + 1)) && SCRIPT_OPTION.test(args[at + 1] ?? "")) ||
    (FILE_PRINTERS.test(arg) && operands.slice(0, 2).includes(arg) && at < args.length - 1);
  const start = args.findIndex(startsCommand);
  if (start < 0) return undefined;
  const words = args.slice(start);
  return words.length === 1 ? scriptOf(words[0]) : { words };
}

function afterOptions(args: readonly string[], takesValue: RegExp): string[] {
  let at = 0;
  // A bare number is the duration that `timeout` takes.
  for (let arg = args[0]; arg !== undefined && /^(?:-|\d+(?:\.\d+)?[smhd]?$)/.test(arg); arg = args[at]) {
    if (arg === "--") return args.slice(at + 1);
    at += takesValue.test(arg) ? 2 : 1;
  }
  return args.slice(at);
}

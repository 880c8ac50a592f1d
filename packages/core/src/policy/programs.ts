import { parseShell, type ShellCall } from "./shell.ts";

/** A program that a command line runs, with wrappers such as `sudo`, `npx` and `sh -c` seen through. */
export interface Program {
  /** Without folder, version or Windows extension, in lower case. */
  name: string;
  args: string[];
  /** The arguments that are neither options nor a known option's value. */
  operands: string[];
  /** The `NAME=value` words in front of it. */
  assignments: string[];
  /** Whether `xargs` or `find -exec` hands it more arguments. */
  getsFiles: boolean;
  call: ShellCall;
}

const KEYWORDS = /^(?:if|then|elif|else|while|until|do|!|\{|\}|export)$/;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const SHELLS = /^(?:sh|bash|zsh|dash|ksh|fish|pwsh|powershell|cmd)$/;
const SCRIPT_OPTION = /^(?:-[a-z]*c|-Command|\/c)$/;
const MAX_DEPTH = 8;

/** Each wrapper with the options that take a value. */
const WRAPPERS = new Map<string, RegExp | undefined>([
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
  ...["command", "builtin", "exec", "nohup", "stdbuf", "bunx", "pnpx", "cross-env", "busybox", "corepack"].map(
    (name): [string, undefined] => [name, undefined],
  ),
]);
const RUNNERS =
  /^(?:(?:uv|poetry|pipenv|pdm|hatch|pipx|conda) run|(?:npm|pnpm|yarn|bundle) exec|(?:pnpm|yarn) dlx|bun x)$/;
const REMOTES =
  /^(?:ssh|(?:docker|podman|docker-compose)(?: compose)? (?:exec|run)|kubectl exec|adb shell|mise (?:exec|x))\b/;
const VALUE_OPTION =
  /^(?:-[CcR]|--(?:git-dir|work-tree|prefix|filter|dir|cwd|workspace|namespace|context|profile|region|repo|project|with|python|package|manifest-path))$/;
const VALUE_OPTIONS_OF = new Map([
  ["kubectl", /^-[nfl]$/],
  ["helm", /^-[nf]$/],
  ["pnpm", /^-F$/],
  ["npm", /^-w$/],
  ["make", /^-f$/],
  ["docker", /^-[fp]$/],
  ["docker-compose", /^-[fp]$/],
]);

export function programsOf(calls: readonly ShellCall[], depth = 0): Program[] {
  return calls.flatMap((call) => unwrap(call.words, { call, assignments: [], getsFiles: false }, depth));
}

type Surroundings = Pick<Program, "call" | "assignments" | "getsFiles">;

function unwrap(allWords: readonly string[], outer: Surroundings, depth: number): Program[] {
  const first = allWords.findIndex((word) => !KEYWORDS.test(word) && !ASSIGNMENT.test(word));
  const leading = first < 0 ? allWords : allWords.slice(0, first);
  const [path = "", ...args] = allWords.slice(leading.length);
  const around = { ...outer, assignments: [...outer.assignments, ...leading.filter((word) => ASSIGNMENT.test(word))] };
  const name = nameOf(path);
  const program: Program = { ...around, name, args, operands: operandsOf(name, args) };
  return depth < MAX_DEPTH ? [program, ...programsStartedBy(program, around, depth + 1)] : [program];
}

function programsStartedBy({ name, args, operands }: Program, around: Surroundings, depth: number): Program[] {
  if (WRAPPERS.has(name)) {
    const getsFiles = around.getsFiles || name === "xargs";
    return unwrap(afterOptions(args, WRAPPERS.get(name)), { ...around, getsFiles }, depth);
  }
  if (RUNNERS.test(`${name} ${operands[0]}`)) {
    return unwrap(afterOptions(args.slice(args.indexOf(operands[0] as string) + 1), VALUE_OPTION), around, depth);
  }
  // These three run a dependency's program by its bare name.
  if (/^(?:pnpm|yarn|bun)$/.test(name)) return unwrap(afterOptions(args, VALUE_OPTION), around, depth);
  if (/^python[\d.]*$/.test(name) && args.includes("-m"))
    return unwrap(args.slice(args.indexOf("-m") + 1), around, depth);
  if (name === "find" || name === "fd") {
    const exec = args.findIndex((arg) => /^(?:-exec(?:dir)?|--exec(?:-batch)?|-[xX])$/.test(arg));
    return exec < 0 ? [] : unwrap(args.slice(exec + 1), { ...around, getsFiles: true }, depth);
  }
  if (name === "eval") return programsInScript(args.join(" "), around, depth);
  if (SHELLS.test(name)) {
    const option = args.findIndex((arg) => SCRIPT_OPTION.test(arg));
    return option < 0 ? [] : programsInScript(args[option + 1] ?? "", around, depth);
  }
  if (REMOTES.test([name, ...operands].join(" "))) {
    // Where the remote command starts depends on options that we do not know, so every word might start it.
    return args.slice(0, 24).flatMap((word, at) => {
      const last = Math.max(depth, MAX_DEPTH - 2);
      return /\s/.test(word) ? programsInScript(word, around, last) : unwrap(args.slice(at), around, last);
    });
  }
  return [];
}

function programsInScript(script: string, around: Surroundings, depth: number): Program[] {
  return parseShell(script).calls.flatMap((call) => unwrap(call.words, { ...around, call }, depth));
}

function afterOptions(args: readonly string[], takesValue: RegExp | undefined): string[] {
  let at = 0;
  // A bare number is the duration that `timeout` takes.
  for (let arg = args[0]; arg !== undefined && /^(?:-|\d[\d.]*[smhd]?$)/.test(arg); arg = args[at]) {
    at += takesValue?.test(arg) ? 2 : 1;
  }
  return args.slice(at);
}

function nameOf(path: string): string {
  const file = path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
  return file.replace(/\.(?:exe|cmd|bat)$|(?<=.)@.*$/is, "").toLowerCase();
}

function operandsOf(name: string, args: readonly string[]): string[] {
  const takesValue = (option = ""): boolean => VALUE_OPTION.test(option) || !!VALUE_OPTIONS_OF.get(name)?.test(option);
  return args.filter((arg, at) => !/^[-+]/.test(arg) && !takesValue(args[at - 1]));
}

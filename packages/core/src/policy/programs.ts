import { type Program, programName } from "../model/command.ts";
import { type ShellCall, ShellReader } from "./shell.ts";
import { startedBy, VALUE_OPTION } from "./wrappers.ts";

/** A call, with wrappers such as `sudo`, `npx` and `sh -c` seen through. */
export interface Invocation {
  /** The one that does the work. Its name is empty where the call only assigns or redirects. */
  program: Program;
  /** Outermost first. */
  wrappers: Program[];
  /** The `NAME=value` words in front of it and its wrappers, or those that it exports. */
  assignments: string[];
  /** Whether `xargs` or `find -exec` hands it more arguments. */
  getsFiles: boolean;
  call: ShellCall;
}

export interface CommandReading {
  invocations: Invocation[];
  /** One call, with no pipe, redirect, substitution or nested script. */
  isSimple: boolean;
  isUnderstood: boolean;
}

const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const MAX_WRAPPERS = 12;

const VALUE_OPTIONS_OF = new Map([
  ["kubectl", /^-[nfl]$/],
  ["helm", /^-[nf]$/],
  ["pnpm", /^-F$/],
  ["npm", /^-w$/],
  ["make", /^-f$/],
  ["docker", /^-[fp]$/],
  ["docker-compose", /^-[fp]$/],
]);

export function readCommand(command: string): CommandReading {
  const reader = new ShellReader();
  const calls = reader.read(command);
  const bare = { wrappers: [], assignments: [], getsFiles: false };
  const invocations = calls.flatMap((call) => unwrap(call.words, { call, ...bare }, reader));
  const isOneCall = invocations.length === 1 && invocations[0]?.call === calls[0];
  const { isUnderstood, sawPlumbing } = reader;
  return { invocations, isSimple: isOneCall && isUnderstood && !sawPlumbing, isUnderstood };
}

function unwrap(words: readonly string[], outer: Omit<Invocation, "program">, reader: ShellReader): Invocation[] {
  const { call } = outer;
  const start = words.findIndex((word) => word !== "export" && !ASSIGNMENT.test(word));
  const leading = start < 0 ? words : words.slice(0, start);
  const assignments = [...new Set([...outer.assignments, ...call.assignments, ...leading])];
  const program = programOf(words.slice(leading.length));
  const itself = [{ program, ...outer, assignments }];

  const started = startedBy(program, call.inputText);
  if (!started) return itself;
  if (outer.wrappers.length >= MAX_WRAPPERS) {
    reader.isUnderstood = false;
    return itself;
  }
  const inner = { ...outer, assignments, wrappers: [...outer.wrappers, program] };
  if ("words" in started) {
    const getsFiles = outer.getsFiles || started.getsFiles === true;
    return started.words.length > 0 ? unwrap(started.words, { ...inner, getsFiles }, reader) : itself;
  }
  const plumbing = started.script === call.inputText ? { ...call, inputText: undefined } : call;
  const nested = reader.read(started.script, plumbing);
  return nested.length > 0 ? nested.flatMap((next) => unwrap(next.words, { ...inner, call: next }, reader)) : itself;
}

function programOf([path = "", ...args]: readonly string[]): Program {
  const name = programName(path);
  const takesValue = (option = ""): boolean => VALUE_OPTION.test(option) || !!VALUE_OPTIONS_OF.get(name)?.test(option);
  return { path, name, args, operands: args.filter((arg, at) => !/^[-+]/.test(arg) && !takesValue(args[at - 1])) };
}

export const hasOption = ({ args }: Program, option: RegExp): boolean => args.some((arg) => option.test(arg));

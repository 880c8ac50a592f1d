import type { CommandFacts, CommandHold } from "../model/command.ts";
import { LEVELS, type Settings } from "../model/types.ts";
import { printsFile, searchesFiles } from "./file-readers.ts";
import { type Program, programsOf } from "./programs.ts";
import { sensitiveKindOf } from "./sensitive.ts";
import { parseShell } from "./shell.ts";

const DISABLED = /^TOF_DISABLE=(?!0?$|false$)/;
const NAME_FILTER =
  /^(?:-[tkg]|-run|--(?:testNamePattern|test-name-pattern|grep|fgrep|tests|exact))(?:=|$)|^-Dtest=|::/;
const TEST_COMMAND = /test|jest|mocha/;

/** Owns every reason to hold back that the command line can give. */
export function classifyCommand(command: string, rules: Settings["commands"] = {}): CommandFacts {
  const { calls, isSimple } = parseShell(command);
  const programs = programsOf(calls);
  const chosen = Object.entries(rules).flatMap(([words, rule]) => (programs.some(beginsWith(words)) ? [rule] : []));
  return {
    text: command,
    programs: programs.map(({ name }) => name),
    hold: holdOf(programs) ?? (chosen.includes("passthrough") ? "passthrough" : undefined),
    level: LEVELS.find((level) => chosen.includes(level)),
    isSimple: isSimple && programs.length > 0 && programs.every(({ call }) => call === calls[0]),
    isPiped: programs.some(({ call }) => call.pipedFrom !== undefined),
    searchesFiles: programs.some(searchesFiles),
    selectsTestsByName: programs.some(selectsTestsByName),
  };
}

function holdOf(programs: readonly Program[]): CommandHold | undefined {
  if (programs.some(({ assignments }) => assignments.some((word) => DISABLED.test(word)))) return "disabled";
  if (programs.some(recovers)) return "recovered";
  if (programs.some(printsFile)) return "file-contents";
  if (programs.some(({ args }) => args.some((arg) => /^--(?:color-words|word-diff=color|color-moved)/.test(arg)))) {
    return "colour-matters";
  }
  return programs.map(sensitiveKindOf).find((kind) => kind !== undefined);
}

function recovers({ name, args }: Program): boolean {
  const words = [name, ...args];
  const isTof = (word: string): boolean => /(?:^|\/)(?:tof|@tof\/cli)(?:$|[.@])/.test(word);
  return name === "tof-recover" || words.some((word, at) => isTof(word) && words[at + 1] === "recover");
}

function beginsWith(phrase: string): (program: Program) => boolean {
  const [name = "", ...rest] = phrase.trim().split(/\s+/);
  const starts = (words: readonly string[]): boolean => rest.every((word, at) => words[at] === word);
  return (program) => program.name === name.toLowerCase() && (starts(program.operands) || starts(program.args));
}

function selectsTestsByName({ name, args, operands }: Program): boolean {
  if (![name, ...args].some((word) => TEST_COMMAND.test(word)) || /^(?:timeout|docker|podman|sort)$/.test(name))
    return false;
  if (name === "cargo" && operands[0] === "test") {
    return args.some((arg, at) => /^\w/.test(arg) && arg !== "test" && !takesCargoValue(args[at - 1] ?? ""));
  }
  return args.some((arg) => NAME_FILTER.test(arg));
}

const takesCargoValue = (option: string): boolean =>
  /^(?:-[pjF]|--(?:package|features|test|bin|example|target|profile|exclude|manifest-path|test-threads|skip|color))$/.test(
    option,
  );

import type { Level } from "./types.ts";

export type SensitiveKind = "security-scan" | "deployment" | "migration" | "destructive";

export type CommandHold = SensitiveKind | "disabled" | "recovered" | "file-contents" | "passthrough" | "colour-matters";

/** A program that a command line runs. */
export interface Program {
  /** As it was written. */
  path: string;
  /** Without folder, version or Windows extension, in lower case. */
  name: string;
  args: string[];
  /** The arguments that are neither options nor a known option's value. */
  operands: string[];
}

/**
 * What a segment adds to the output:
 * - `nothing`: it is silent, its output goes elsewhere, or it only passes on another's, as `| tail` does.
 * - `labels`: words of the command line itself, as `echo ---` prints them.
 * - `file`: a file's text, or a patch.
 * - `file-or-words`: an inline script that reads a file, and may print it.
 * - `sensitive`: the report of a deployment, migration, audit or destructive command.
 * - `diff`: a diff that git prints for reading.
 * - `fetched`: a server's answer.
 * - `words`: any other program's own output.
 */
export type Printed = "nothing" | "labels" | "file" | "file-or-words" | "sensitive" | "diff" | "fetched" | "words";

/** One call within a command line. */
export interface Segment {
  /** The wrappers, outermost first, and then the program that does the work. */
  programs: Program[];
  prints: Printed;
  /** The files that it prints, where the command line names them. */
  files: string[];
  /** It runs a project's scripts or tasks, and so can print what any tool prints. */
  runsScripts: boolean;
  /** Its output goes through a pipe or a file, and may have been cut on the way. */
  mayBeCut: boolean;
  /** It runs beside the others, so its lines can stand among theirs. */
  isBackground: boolean;
}

/** All that the engine takes from a command line. */
export interface CommandFacts {
  /** The line itself, in which a profile can look for what the agent asked for by name. */
  text: string;
  /** The names of the programs that run. */
  programs: string[];
  /** Why its output, or a part of it, must not be shortened at any level. */
  hold: CommandHold | undefined;
  /** The level that the user's `commands` give it. */
  level: Level | undefined;
  /** One known program, with no pipe, redirect or substitution. */
  isSimple: boolean;
  /** Its output may have been cut or thinned by another program. */
  isPiped: boolean;
  searchesFiles: boolean;
  /** What its searches look for; "" for one whose pattern the line does not show. */
  searchPatterns: readonly string[];
  selectsTestsByName: boolean;
  /** It names test files, and asks for a line for each of their tests. */
  listsTestsOfFiles: boolean;
  /** What it looks for in a program's output with `| grep`, in lower case. */
  soughtWords: readonly string[];
  /** Why none of its output may be touched. A `hold` without this covers only some regions. */
  wholeHold: CommandHold | undefined;
  /** In the order in which they run. */
  segments: readonly Segment[];
}

export function programName(path: string): string {
  const file = path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
  return file.replace(/\.(?:exe|cmd|bat)$|(?<=.)@.*$/is, "").toLowerCase();
}

/** The segments in which a program begins with these words, such as `git log` or `./scripts/check.sh`. */
export function segmentsRunning({ segments }: Pick<CommandFacts, "segments">, words: string): Segment[] {
  const [path = "", ...rest] = words.trim().split(/\s+/);
  const beginsWithRest = (given: readonly string[]): boolean => rest.every((word, at) => given[at] === word);
  const matches = (program: Program): boolean =>
    isSameProgram(program.path, path) && (beginsWithRest(program.operands) || beginsWithRest(program.args));
  return segments.filter(({ programs }) => programs.some(matches));
}

/** The segments that may have printed something and do not begin with these words. An `echo` is among them. */
export function othersThatPrint(command: Pick<CommandFacts, "segments">, words: string): Segment[] {
  const own = new Set(segmentsRunning(command, words));
  return command.segments.filter((segment) => segment.prints !== "nothing" && !own.has(segment));
}

/** The working folder is unknown, so two paths agree if their names do, and the folders that both of them give. */
function isSameProgram(a: string, b: string): boolean {
  const [ofA, ofB] = [foldersOf(a), foldersOf(b)];
  return programName(a) === programName(b) && ofA.every((folder, at) => folder === (ofB[at] ?? folder));
}

/** From the innermost outwards. */
const foldersOf = (path: string): string[] =>
  path
    .split(/[/\\]/)
    .slice(0, -1)
    .filter((folder) => !/^(?:\.{0,2}|~)$/.test(folder))
    .reverse();

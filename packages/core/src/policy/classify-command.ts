import { type CommandFacts, type CommandHold, type Program, type Segment, segmentsRunning } from "../model/command.ts";
import { LEVELS, type Settings } from "../model/types.ts";
import { patternsOf, searchesFiles } from "./file-readers.ts";
import { type Invocation, readCommand } from "./programs.ts";
import { segmentsOf } from "./segments.ts";
import { sensitiveKindOf } from "./sensitive.ts";
import { soughtWords } from "./sought.ts";
import { listsTestsOfFiles, selectsTestsByName } from "./test-names.ts";

const DISABLED = /^TOF_DISABLE=(?!0?$|false$)/;
const COLOUR_IS_MEANING = /^--(?:color-words|word-diff=color|color-moved)/;

/** Owns every reason to hold back that the command line can give. */
export function classifyCommand(command: string, rules: Settings["commands"] = {}): CommandFacts {
  const { invocations, isSimple, isUnderstood } = readCommand(command);
  const segments = segmentsOf(invocations);
  const programs = [...new Set(segments.flatMap((segment) => segment.programs))];
  const chosen = Object.entries(rules).flatMap(([words, rule]) =>
    segmentsRunning({ segments }, words).length > 0 ? [rule] : [],
  );

  const optOut = optOutOf(invocations, programs);
  const file = segments.some(({ prints }) => prints === "file" || prints === "file-or-words")
    ? "file-contents"
    : undefined;
  const colour = programs.some(colourMatters) ? "colour-matters" : undefined;
  const sensitive = programs.map(sensitiveKindOf).find((kind) => kind !== undefined);
  const passthrough = chosen.includes("passthrough") ? "passthrough" : undefined;
  // What cannot be parsed may print anything, a file included.
  const unparsed = isUnderstood ? undefined : (sensitive ?? "file-contents");
  const onlySensitive = segments.some(printsBesideSensitive) ? undefined : sensitive;
  return {
    text: command,
    programs: programs.map(({ name }) => name),
    hold: optOut ?? file ?? colour ?? sensitive ?? passthrough ?? unparsed,
    wholeHold: optOut ?? colour ?? onlySensitive ?? passthrough ?? unparsed,
    level: LEVELS.find((level) => chosen.includes(level)),
    isSimple,
    isPiped: segments.some(({ mayBeCut }) => mayBeCut),
    searchesFiles: invocations.some(searchesFiles),
    searchPatterns: invocations.flatMap(patternsOf),
    selectsTestsByName: programs.some(selectsTestsByName),
    listsTestsOfFiles: programs.some(listsTestsOfFiles),
    soughtWords: soughtWords(invocations),
    segments,
  };
}

function optOutOf(invocations: readonly Invocation[], programs: readonly Program[]): CommandHold | undefined {
  if (invocations.some(({ assignments }) => assignments.some((word) => DISABLED.test(word)))) return "disabled";
  return programs.some(recovers) ? "recovered" : undefined;
}

const colourMatters = ({ args }: Program): boolean => args.some((arg) => COLOUR_IS_MEANING.test(arg));

const printsBesideSensitive = ({ prints }: Segment): boolean => !["nothing", "labels", "sensitive"].includes(prints);

function recovers({ name, args }: Program): boolean {
  const words = [name, ...args];
  const isTof = (word: string): boolean => /(?:^|\/)(?:tof|@tof\/cli)(?:$|[.@])/.test(word);
  return name === "tof-recover" || words.some((word, at) => isTof(word) && words[at + 1] === "recover");
}

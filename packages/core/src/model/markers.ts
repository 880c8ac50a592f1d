/** The markers' grammar, as it is written. The gate's reader has its own patterns for it; docs/markers.md explains it. */
import type { Cut, Fold, Share, SharedPart } from "./edits.ts";
import type { Block, Note, Omission } from "./plan.ts";
import type { ProfileInfo } from "./profile.ts";
import type { LineRange } from "./types.ts";

export const MARKER_START = "[tof: ";

/** Whether a line of `text` is one of tof's markers or footers. */
export const holdsMarker = (text: string): boolean => text.includes(MARKER_START) && /^[ \t]*\[tof: /m.test(text);

/** The most lines that a reader can be asked to count back. */
export const MAX_PERIOD = 8;

const where = ({ from, to }: LineRange): string => (to - from === 1 ? `line ${to}` : `lines ${from + 1}-${to}`);

export function omissionMarker(omission: Omission): string {
  const reasons = new Set(omission.parts.map(({ reason }) => reason));
  return `[tof: ${[...reasons].join(", ")}, ${where(omission)}]`;
}

export const noteMarker = (note: Note): string => `[tof: without ${note.reason}, ${where(note)}]`;

/** The one reason for a clip that its marker gives: the reader would otherwise look for the match in what went. */
export const NO_MATCH = "without a match";

export const clipMarker = (characters: number, line: number, { reason }: Cut): string =>
  `[tof: ${characters} more characters${reason === NO_MATCH ? ` ${NO_MATCH}` : ""}, line ${line + 1}]`;

export function sameAsMarker(what: readonly SharedPart[], where: string): string {
  const parts = what.length > 1 ? `${what.slice(0, -1).join(", ")} and ${what.at(-1)}` : what[0];
  return `[tof: same ${parts} as ${where}]`;
}

export function shareMarker({ what, name, isRecap }: Pick<Share, "what" | "name" | "isRecap">): string {
  const quoted = name.includes(" ") ? `"${name}"` : name;
  return sameAsMarker(what, isRecap ? `${quoted} above` : quoted);
}

/** Whether the fold repeats the lines just above it, a whole number of times. */
export const isLoop = ({ from, to, source }: Fold): boolean =>
  from - source <= MAX_PERIOD && (to - from) % (from - source) === 0;

/** The model sees no line numbers, so a fold says what repeats in terms of the lines above it. */
export function foldMarker(fold: Fold): string {
  const { from, to, source } = fold;
  if (!isLoop(fold)) return `[tof: the same ${to - from} lines as followed the line above the first time]`;
  const period = from - source;
  const what = period === 1 ? "line" : `${period} lines`;
  return `[tof: ${what} above ×${(to - source) / period}, ${where({ from: source, to })}]`;
}

export const blockMarker = ({ isOfPaths }: Pick<Block, "isOfPaths">): string =>
  isOfPaths ? "[tof: grouped by path]" : "[tof: grouped; each indented line continues its heading]";

export const GROUP_END = "[tof: end of group]";

export const prefixMarker = (label: string): string => `[tof: prefix of the lines below] ${label}`;

export const PREFIX_END = "[tof: end of prefix]";

/** Pasted into a command by mistake, it names no file. A variable would expand to nothing, and name the wrong one. */
export const ROOT_SIGN = "…/";

export const rootMarker = (path: string): string => `[tof: ${ROOT_SIGN} stands for] ${path}`;

export const NUMBERS_NOTE = "[tof: only every 10th line is numbered]";

export const LABELS_NOTE = "[tof: each hit begins with its line number]";

export interface Footer {
  linesIn: number;
  linesOut: number;
  /** Those that the footer names. */
  profiles: readonly ProfileInfo[];
  recoverCommand: string;
  /** Where the whole original is more than the runtime would show: the first lines that fit. */
  firstPart: { first: number; last: number } | undefined;
  /** The runtime had cut the output before tof saw it, so what is stored is not the original. */
  isOfCutText: boolean;
}

/** Stands below an output whose middle the runtime has thrown away. */
export function lossMarker(characters: number, lacksEnd: boolean): string {
  const middle = `${characters} characters in the middle`;
  const missing = lacksEnd ? `${middle} and most likely the end of the run are` : `${middle} are`;
  const remedy = "If you need them, run the command again with its output sent to a file";
  return `[tof: the output was too long, so ${missing} missing. ${remedy}]`;
}

export const RULE_PREFIX = "rule:";

/** The command stands last and bare, so that it can be copied to the end of the line. */
export function footerLine(footer: Footer): string {
  const { linesIn, linesOut, profiles, recoverCommand, firstPart, isOfCutText } = footer;
  const names = profiles.map(({ name, version }) => (name.startsWith(RULE_PREFIX) ? name : `${name}@${version}`));
  const by = names.length > 0 ? `, ${names.join(" ")}` : "";
  const stored = isOfCutText ? "unfiltered, but still cut" : "original";
  const recovery =
    firstPart === undefined
      ? `${stored}: ${recoverCommand}`
      : `${stored}, in parts: ${recoverCommand} --lines ${firstPart.first}-${firstPart.last}`;
  return `[tof: ${linesIn}→${linesOut} lines${by}] ${recovery}`;
}

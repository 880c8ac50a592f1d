import type { Lines } from "../../lines/lines.ts";
import type { Trim } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { reportsTrouble } from "../../model/text.ts";
import { estimateTokens } from "../../model/tokens.ts";

/** With the first and the last, which stay whole: the one as an example, and the other as the latest state. */
const MIN_LINES = 16;
/** With more, the reader would have to count them off. */
const MAX_VALUES = 4;
const MIN_SHARED_TOKENS = 6;
/** A record in braces is data, and a line with a tick or cross is a result of its own. */
const NO_MESSAGE = /[{}✓✔√✗✘✖×]/;
const LENGTHS = { least: 24, most: 400 };

/** A message that recurs with other names and numbers is printed once, above each line's own values. */
export const similarLines: Profile = {
  name: "similar-lines",
  version: 1,
  level: "normal",
  *claim({ lines, isFree }: ProfileInput): Iterable<Claim> {
    // The line that ends one attempt is the model of the next, and is split only once.
    let last = { line: -1, words: [] as string[] };
    const wordsOf = (line: number): string[] => {
      if (line === last.line) return last.words;
      const length = lines.end(line) - lines.textStart(line);
      const isCandidate = isFree(line) && length >= LENGTHS.least && length <= LENGTHS.most;
      last = { line, words: isCandidate ? lines.text(line).split(" ") : [] };
      return last.words;
    };
    for (let from = 0; from + MIN_LINES <= lines.count; ) {
      const model = wordsOf(from);
      const varying = new Set<number>();
      let to = from + 1;
      while (model.length > 2 && lines.streamOf(to) === lines.streamOf(from) && fits(model, wordsOf(to), varying)) {
        if (to - from >= MIN_LINES && reportsTrouble(lines.text(to))) break;
        to++;
      }
      const form = to - from >= MIN_LINES && isMessage(model, varying) && formOver(lines, from, to, varying);
      if (form) yield form;
      from = to - from >= MIN_LINES ? to : from + 1;
    }
  },
};

/** Whether the words differ from the model's in few enough places. Those are then added to `varying`. */
function fits(model: readonly string[], words: readonly string[], varying: Set<number>): boolean {
  if (words.length !== model.length) return false;
  const differing = [...words.keys()].filter((at) => words[at] !== model[at] && !varying.has(at));
  const isPadding = differing.some((at) => words[at] === "" || model[at] === "");
  const count = varying.size + differing.length;
  if (isPadding || count > Math.min(MAX_VALUES, model.length / 2) || [...varying].some((at) => words[at] === ""))
    return false;
  for (const at of differing) varying.add(at);
  return true;
}

/** Words, and not the columns of a table, of which some come after a value: a shared start is easier to read as a group. */
function isMessage(model: readonly string[], varying: ReadonlySet<number>): boolean {
  const shared = model.filter((_, at) => !varying.has(at));
  const afterFirstValue = model.filter((_, at) => at > Math.min(...varying) && !varying.has(at));
  const hasWords = shared.filter((word) => /^[A-Za-z][a-z]+[:,.]?$/.test(word)).length >= 2;
  return (
    hasWords &&
    !NO_MESSAGE.test(model.join("")) &&
    hasPairedBrackets(shared.join(" ")) &&
    afterFirstValue.length >= 2 &&
    estimateTokens(shared.join(" ")) >= MIN_SHARED_TOKENS
  );
}

/** A value such as `(809` of `(809 rows)` is hard to read without its other half. */
const hasPairedBrackets = (form: string): boolean => form.split(/[([]/).length === form.split(/[)\]]/).length;

function formOver(lines: Lines, first: number, end: number, varying: ReadonlySet<number>): Trim | undefined {
  const spans: number[] = [];
  for (let line = first + 1; line < end - 1; line++) {
    const text = lines.text(line);
    // An error stays as it was printed.
    if (reportsTrouble(text)) return undefined;
    let [sharedFrom, offset] = [lines.textStart(line), lines.textStart(line)];
    for (const [at, word] of text.split(" ").entries()) {
      if (varying.has(at) && offset > sharedFrom) spans.push(sharedFrom, offset);
      if (varying.has(at)) sharedFrom = offset + word.length;
      offset += word.length + 1;
    }
    if (sharedFrom < lines.end(line)) spans.push(sharedFrom, lines.end(line));
  }
  return { kind: "trim", from: first + 1, to: end - 1, noise: "formatting", spans, source: first };
}

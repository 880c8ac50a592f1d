import type { Lines } from "../../lines/lines.ts";
import { omit } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { reportsTrouble } from "../../model/text.ts";
import { all, runsOf } from "../shapes.ts";

const FRAME_START = /^Refreshing (?:run|checks) status every \d+ seconds/;
const BAR = /\[[=#>. -]{10,200}\] +(\d{1,12})(?:\/\d+|%)|(?<!\d)(\d{1,3})%\|[^|]{5,200}\|/;
/** What a bar says of its own work: counts, sizes, times and rates. */
const BAR_FIGURES = /(?<![\w=.:])[\d.:?]{1,20} ?(?:[kKMG]i?B|[kMGB]|it|s)?(?:\/(?:s|it))?(?![\w=])|\b(?:eta|ETA)\b|\s/g;
const SPINNER = /[\u2801-\u28ff◜◠◝◞◡◟]/g;

/** What a terminal would have drawn over: earlier screens of a watch, and earlier states of a bar or spinner. */
export const redraws: Profile = {
  name: "redraws",
  version: 2,
  level: "normal",
  // The frames of common spinners, a watch's heading, and the ends of bars.
  cues: [..."⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏⣾⣽⣻⢿⡿⣟⣯⣷⠁⠂⠄⡀⢀⠠⠐⠈◜◠◝◞◡◟", "Refreshing ", "%|", "] "],
  hint: /Refreshing (?:run|checks) status|[=#> .-]\] +\d|\d%\||[\u2801-\u28ff◜◠◝◞◡◟]/,
  *claim({ lines, isUnclaimed }: ProfileInput): Iterable<Claim> {
    const isStale = new Uint8Array(lines.count);
    markEarlierScreens(lines, isStale);
    markEarlierBars(lines, isStale);
    const goes = (line: number): boolean =>
      isStale[line] === 1 && isUnclaimed(line) && !reportsTrouble(lines.whole(line));
    for (const { from, to } of runsOf(all(lines), goes)) yield omit(from, to, "progress", "earlier redraws");
  },
};

function markEarlierScreens(lines: Lines, isStale: Uint8Array): void {
  const starts: number[] = [];
  for (let line = 0; line < lines.count; line++) if (FRAME_START.test(lines.text(line))) starts.push(line);
  const [previous, last] = starts.slice(-2);
  if (previous === undefined || last === undefined) return;
  // The last screen may have been cut short, and then the one before it is the latest whole one.
  isStale.fill(1, starts[0], lines.count - last < last - previous ? previous : last);
}

const MIN_ADVANCE = 8;

interface State {
  line: number;
  done: number;
}

/** A bar is also how programs show data. It is progress only if it comes again with the same words, further along. */
function markEarlierBars(lines: Lines, isStale: Uint8Array): void {
  const series = new Map<string, State[]>();
  for (let line = 0; line < lines.count; line++) {
    const state = stateOf(lines.text(line));
    if (!state) continue;
    const key = `${lines.streamOf(line)} ${state.words}`;
    if (!series.has(key)) series.set(key, []);
    series.get(key)?.push({ line, done: state.done });
  }
  for (const states of series.values()) {
    const advances = (at: number): boolean => (states[at + 1]?.done ?? -1) >= (states[at]?.done ?? 0);
    // A gauge keeps falling back. A bar does so only when it starts again.
    const falls = states.slice(1).filter((_, at) => !advances(at)).length;
    if (falls * MIN_ADVANCE > states.length) continue;
    for (const [at, { line }] of states.entries()) if (advances(at)) isStale[line] = 1;
  }
}

function stateOf(text: string): { words: string; done: number } | undefined {
  if (text.length > 400) return undefined;
  const bar = BAR.exec(text);
  if (bar) {
    const [before, after] = [text.slice(0, bar.index), text.slice(bar.index + bar[0].length)];
    return { words: `${before.trim()} ${after.replace(BAR_FIGURES, "")}`, done: Number(bar[1] ?? bar[2]) };
  }
  const still = text.replace(SPINNER, "*");
  return still !== text && /[a-z]{3}/.test(still) ? { words: still, done: 0 } : undefined;
}

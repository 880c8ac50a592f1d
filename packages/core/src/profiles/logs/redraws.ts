import type { Lines } from "../../lines/lines.ts";
import { omit } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { reportsTrouble } from "../../model/text.ts";
import { all, runsOf } from "../shapes.ts";

const FRAME_START = /^Refreshing (?:run|checks) status every \d+ seconds/;
const BAR = /\[[=#>. -]{10,200}\] +\d+(?:\/\d+|%)|\d%\|[^|]{5,200}\|/;
const SPINNER = /[\u2801-\u28ff◜◠◝◞◡◟]/g;

/** What a terminal would have drawn over: earlier screens of a watch, and earlier states of a bar or spinner. */
export const redraws: Profile = {
  name: "redraws",
  version: 1,
  level: "normal",
  // The frames of common spinners, a watch's heading, and the ends of bars.
  cues: [..."⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏⣾⣽⣻⢿⡿⣟⣯⣷⠁⠂⠄⡀⢀⠠⠐⠈◜◠◝◞◡◟", "Refreshing ", "%|", "] "],
  hint: /Refreshing (?:run|checks) status|[=#> .-]\] +\d|\d%\||[\u2801-\u28ff◜◠◝◞◡◟]/,
  *claim({ lines, isFree }: ProfileInput): Iterable<Claim> {
    const isStale = new Uint8Array(lines.count);
    markEarlierScreens(lines, isStale);
    markEarlierBars(lines, isStale);
    const goes = (line: number): boolean => isStale[line] === 1 && isFree(line) && !reportsTrouble(lines.whole(line));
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

/** A bar that is drawn once is data, as in a disk's usage. One goes only if the same line comes again. */
function markEarlierBars(lines: Lines, isStale: Uint8Array): void {
  const later = new Set<string>();
  for (let line = lines.count - 1; line >= 0; line--) {
    const text = lines.text(line);
    if (text.length > 400) continue;
    const bar = BAR.exec(text);
    const still = bar ? text.slice(0, bar.index).replace(/[\d ]+$/, "") : text.replace(SPINNER, "*");
    if (!bar && (still === text || !/[a-z]{3}/.test(still))) continue;
    const key = `${lines.streamOf(line)} ${still}`;
    if (later.has(key)) isStale[line] = 1;
    later.add(key);
  }
}

import { trim } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { reportsTrouble } from "../../model/text.ts";

/** Lines in which a path is known to be a place and not a value: a stack frame, or a package's result from `go test`. */
const PLACE = /^(?:\s+at (?:[^(]{0,200}\()?(?=file:\/\/|\/|[A-Z]:\\)|(?:ok {2}|\? {3})\t)([\w.~@:/\\-]{10,400}[/\\])/;

const MIN_LINES = 4;
const MIN_ROOT_LENGTH = 16;

/** Names a long root once, in the marker, where many paths begin with it. */
export const repeatedRoot: Profile = {
  name: "repeated-root",
  version: 1,
  level: "normal",
  cues: [" at ", "\tat ", "ok  \t", "?   \t"],
  *claim({ lines, isOpen }: ProfileInput): Iterable<Claim> {
    const places: { line: number; start: number; folder: string }[] = [];
    for (let line = 0; line < lines.count; line++) {
      const [match, folder] = (isOpen(line) && PLACE.exec(lines.text(line))) || [];
      if (!match || !folder || reportsTrouble(lines.whole(line))) continue;
      places.push({ line, start: lines.textStart(line) + match.length - folder.length, folder });
    }
    const root = bestRoot(places.map(({ folder }) => folder));
    if (root === undefined) return;
    // The first stays whole, as an example of what the others were.
    for (const { line, start } of places.filter(({ folder }) => folder.startsWith(root)).slice(1)) {
      yield trim(line, [start, start + root.length], "formatting", `the leading ${root}`);
    }
  },
};

function bestRoot(folders: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const folder of folders) {
    for (const { index } of folder.matchAll(/[/\\]/g)) {
      const root = folder.slice(0, index + 1);
      if (root.length >= MIN_ROOT_LENGTH && root.length <= 200) counts.set(root, (counts.get(root) ?? 0) + 1);
    }
  }
  // Of the roots that most paths share, the longest: what is left of a path is then relative to one place.
  const most = [...counts.values()].reduce((a, b) => Math.max(a, b), MIN_LINES);
  return [...counts].findLast(([, count]) => count === most)?.[0];
}

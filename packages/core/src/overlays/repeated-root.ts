import type { Lines } from "../lines/lines.ts";
import { ROOT_SIGN, rootMarker } from "../model/markers.ts";
import type { Root } from "../model/plan.ts";
import type { ProfileInfo } from "../model/profile.ts";
import { CODE_HOST, opensValue } from "../model/splits.ts";
import { reportsTrouble } from "../model/text.ts";
import { estimateTokens } from "../model/tokens.ts";

export const REPEATED_ROOT: ProfileInfo = { name: "repeated-root", version: 3, level: "normal" };

/** The folders of an absolute path, or of a module's path as Go prints it. */
const FOLDERS = new RegExp(String.raw`(?<=^|[\s("'[])(?:/|[A-Z]:\\|${CODE_HOST.source})(?:[\w.@+~-]{1,80}[/\\]){2,20}`);

const MIN_LINES = 4;
/** Putting a path together is work for the reader, which a small gain does not pay for. */
const MIN_GAIN = 24;
const MIN_ROOT_TOKENS = 6;
const SIGN_TOKENS = 2;

/** Text from the start of a shown line, in which a root may be replaced. */
export interface Opening {
  line: number;
  text: string;
  /** The rest is a file's text. */
  onlyAtStart: boolean;
}

/** The folder whose naming once saves most, if any saves enough. */
export function findRoot(lines: Lines, openings: Iterable<Opening>): Root | undefined {
  // Not `lines.mentions`: for a file's text, which no profile reads, that would build an index for these three alone.
  const has = (text: string): boolean => lines.source.includes(text);
  if (!(has("/") || has("\\")) || has(ROOT_SIGN)) return undefined;
  const places: { line: number; offset: number; folder: string; isWhole: boolean }[] = [];
  const uses = new Map<string, number>();
  for (const { line, text, onlyAtStart } of openings) {
    const found = text.includes("/") || text.includes("\\") ? FOLDERS.exec(text) : null;
    if (!found || (onlyAtStart && found.index > 0) || found.index < lines.prefix(line).length) continue;
    if (opensValue(text.slice(0, found.index))) continue;
    // An error stays as it was printed, so that it can be searched for.
    if (!onlyAtStart && reportsTrouble(text)) continue;
    places.push({ line, offset: lines.start(line) + found.index, folder: found[0], isWhole: text.trim() === found[0] });
    uses.set(found[0], (uses.get(found[0]) ?? 0) + 1);
  }
  const path = bestRoot(uses);
  if (path === undefined) return undefined;
  // The sign alone on a line would read as omitted output.
  const under = places.filter(({ folder, isWhole }) => folder.startsWith(path) && !(isWhole && folder === path));
  return { path, offsets: new Map(under.map(({ line, offset }) => [line, offset])) };
}

function bestRoot(usesOfFolders: ReadonlyMap<string, number>): string | undefined {
  const uses = new Map<string, number>();
  for (const [folder, count] of usesOfFolders) {
    for (const { index } of folder.matchAll(/[/\\]/g)) {
      const root = folder.slice(0, index + 1);
      uses.set(root, (uses.get(root) ?? 0) + count);
    }
  }
  let best: { root?: string; gain: number } = { gain: MIN_GAIN };
  for (const [root, count] of uses) {
    const tokens = count < MIN_LINES ? 0 : estimateTokens(root);
    if (tokens < MIN_ROOT_TOKENS) continue;
    const gain = count * (tokens - SIGN_TOKENS) - estimateTokens(rootMarker(root));
    if (gain > best.gain) best = { root, gain };
  }
  return best.root;
}

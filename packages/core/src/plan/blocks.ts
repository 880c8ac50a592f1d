/** Gathers hoists into blocks, within which a reader can tell each heading, member and whole line apart. */
import type { Lines } from "../lines/lines.ts";
import type { Edit, Hoist, PrefixHoist } from "../model/edits.ts";
import { blockMarker, GROUP_END } from "../model/markers.ts";
import type { Block, Granted } from "../model/plan.ts";
import { everyLine } from "../model/runs.ts";
import { estimateTokens } from "../model/tokens.ts";
import { MIN_GAIN } from "./pays.ts";

/** With more whole lines than this between two groups, the second says again what it is. */
const MAX_GAP = 12;

interface Draft extends Block {
  hoists: Hoist[];
}

const isOfPaths = ({ style, prefix }: Hoist): boolean => style !== "indented" || /[/\\]$/.test(prefix);

export function planBlocks(
  lines: Lines,
  edits: Granted<Edit>[],
  prefixes: readonly PrefixHoist[],
): { edits: Granted<Edit>[]; blocks: Block[] } {
  const hasPrefix = new Uint8Array(lines.count);
  for (const { from, to } of prefixes) hasPrefix.fill(1, from, to);
  /** Whether the lines from the block's end to `to`, and then `heading`, would not be taken for members. */
  const canReach = (block: Draft, to: number, heading?: string): boolean => {
    const gap = { from: block.to, to };
    if (to - block.to > MAX_GAP || !everyLine(gap, (line) => hasPrefix[line] === 0)) return false;
    const texts = [block.hoists.at(-1)?.prefix ?? ""];
    for (let line = gap.from; line < to; line++) texts.push(lines.whole(line));
    if (heading !== undefined) texts.push(heading);
    return texts.slice(1).every((text) => !looksLikeMember(text, texts, block));
  };

  const drafts: Draft[] = [];
  let open: Draft | undefined;
  for (const edit of edits) {
    if (edit.kind !== "hoist") open = undefined;
    else if (open?.isOfPaths === isOfPaths(edit) && canReach(open, edit.from, edit.prefix)) {
      open.to = edit.to;
      open.hoists.push(edit);
    } else {
      open = { from: edit.from, to: edit.to, isOfPaths: isOfPaths(edit), hoists: [edit] };
      drafts.push(open);
    }
  }
  // The footer ends the last block as well as a marker would.
  if (open && canReach(open, lines.count)) open.to = lines.count;

  const blocks = drafts.filter((draft) => pays(draft, lines));
  const kept = new Set<Edit>(blocks.flatMap(({ hoists }) => hoists));
  return { edits: edits.filter((edit) => edit.kind !== "hoist" || kept.has(edit)), blocks };
}

/** A member stands one space further in than its heading or, among paths, begins with a line's number or a colon. */
function looksLikeMember(text: string, neighbours: readonly string[], { isOfPaths }: Block): boolean {
  const indentOf = (line: string): string => /^[ \t]*/.exec(line)?.[0] ?? "";
  const isDeeper = neighbours.some((neighbour) => text.startsWith(`${indentOf(neighbour)} `));
  return isDeeper || (isOfPaths && /^[\d:]/.test(text));
}

function pays(block: Draft, lines: Lines): boolean {
  const gain = block.hoists.reduce(
    (sum, { from, to, prefix }) => sum + (to - from - 1) * estimateTokens(prefix) - 1,
    0,
  );
  return gain >= estimateTokens(blockMarker(block) + (block.to < lines.count ? GROUP_END : "")) + MIN_GAIN;
}

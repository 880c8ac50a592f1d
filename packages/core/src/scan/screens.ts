import type { Lines } from "../lines/lines.ts";
import { withoutColour } from "./colour.ts";
import { isRedrawnBy } from "./overwritten.ts";

/** Up, down, and the same to the line's start. */
const VERTICAL_MOVE = /\x1b\[(\d{0,4})([ABEF])/g;
const ERASES = /\x1b\[[02]?[KJ]/;
const MOVES_UP = /\x1b\[\d{0,4}[AF]/;
/** By a count, or by one move after another. */
const MOVES_UP_ROWS = /\x1b\[(?:[2-9]|[1-9]\d{1,3})[AF]|\x1b\[1?[AF](?:\x1b\[[02]?[KG]){0,2}\x1b\[1?[AF]/;

interface Drawn {
  line: number;
  text: string;
}

/** For each line, 1 if the cursor later went back up and drew over all that the line had put on the screen. */
export function findRedrawn(raw: Lines): Uint8Array | undefined {
  if (!MOVES_UP.test(raw.source)) return undefined;
  const screen = new Map<number, Drawn>();
  const hasDrawn = new Uint8Array(raw.count);
  /** How many of each line's pieces are still to be seen, or were not replaced by their like. */
  const standing = new Uint32Array(raw.count);
  // A program that erases means to replace its screen. One that only moves may run over another's output, and
  // a single line that is erased is often a log's last line, with no screen at all.
  const replacesScreen = ERASES.test(raw.source) && MOVES_UP_ROWS.test(raw.source);
  let row = 0;
  const draw = (line: number, piece: string): void => {
    const text = withoutColour(piece).trim();
    const under = screen.get(row);
    if (text === "") return;
    if (under && (replacesScreen || isRedrawnBy(under.text, text)))
      standing[under.line] = (standing[under.line] as number) - 1;
    screen.set(row, { line, text });
    hasDrawn[line] = 1;
    standing[line] = (standing[line] as number) + 1;
  };
  const rows = new Int32Array(raw.count);
  for (let line = 0; line < raw.count; line++, row++) {
    const text = raw.whole(line);
    let cursor = 0;
    for (const { 0: move, 1: count, 2: direction, index } of text.matchAll(VERTICAL_MOVE)) {
      draw(line, text.slice(cursor, index));
      row += (direction === "A" || direction === "F" ? -1 : 1) * Number(count || 1);
      cursor = index + move.length;
    }
    draw(line, text.slice(cursor));
    rows[line] = row;
  }
  // A blank line is gone once a later one has come to the same row.
  const lastOnRow = new Map(Array.from(rows, (at, line) => [at, line]));
  return hasDrawn.map((drew, line) =>
    Number(drew ? standing[line] === 0 : lastOnRow.get(rows[line] as number) !== line),
  );
}

/** Finds CSV and its kin: rows that have the same number of separators. */

import type { Lines } from "../lines/lines.ts";
import type { LineRange } from "../model/types.ts";

const MIN_ROWS = 3;
const MAX_ROW_LENGTH = 4000;

const SEPARATOR = /[,;\t|]/;
/** Git's `M` before a path is too short. */
const COLUMN_NAME = /^\ufeff?"?[\p{L}_][\p{L}\d_. -]{1,60}"?$/u;
const QUOTED = /"[^"]*"/g;
/** Without a header, only commas are believed, and only in a line that is neither a sentence, a log nor JSON. */
const NO_ROW = /, |^[\s{[]|^[\d-]{10}[T ][\d:]{8},\d{3} /;

export function findRows(lines: Lines): LineRange[] {
  const found: LineRange[] = [];
  if (![...",;\t|"].some((separator) => lines.source.includes(separator))) return found;
  for (let from = 0, to = 1; from + MIN_ROWS <= lines.count; from = to++) {
    const first = lines.whole(from);
    const at = first.length <= MAX_ROW_LENGTH ? first.search(SEPARATOR) : -1;
    // In a sentence or a drawn table, a space follows it.
    if (at < 0 || (first[at + 1] === " " && !first.startsWith('"')) || lines.prefix(from) !== "") continue;
    const separator = first.charAt(at);
    const isHeader = first.split(separator).every((cell) => COLUMN_NAME.test(cell));
    const countOf = (text: string): number => (isHeader ? separatorsIn(text, separator) : commasOfRow(text));
    const count = countOf(first);
    if (count === 0) continue;
    while (countOf(lines.whole(to)) === count) to++;
    if (to - from >= MIN_ROWS) found.push({ from, to });
    else to = from + 1;
  }
  return found;
}

const withoutQuoted = (text: string): string => text.replace(QUOTED, "");

const separatorsIn = (text: string, separator: string): number => withoutQuoted(text).split(separator).length - 1;

/** One comma in a line of words, as in `1,200 files` or `a.ts(1,2): error`, makes no row. */
function commasOfRow(text: string): number {
  if (!text.includes(",") || text.length > MAX_ROW_LENGTH) return 0;
  const bare = withoutQuoted(text);
  if (NO_ROW.test(bare)) return 0;
  const [commas, spaces] = [separatorsIn(bare, ","), separatorsIn(bare, " ")];
  return spaces < commas ? commas : 0;
}

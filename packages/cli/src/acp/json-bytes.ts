/** Looks at a frame's JSON without building it: parsing takes many times a value's bytes in memory. */

const [QUOTE, BACKSLASH, COMMA, OPEN_ARRAY, OPEN_OBJECT, SPACE] = [0x22, 0x5c, 0x2c, 0x5b, 0x7b, 0x20];

/** Longer than any key that is looked for. */
const LONG_STRING_BYTES = 256;

/** Where the string that opens at `start` closes. */
function closingQuote(bytes: Buffer, start: number): number {
  let at = start + 1;
  while (at < bytes.length && bytes[at] !== QUOTE) at += bytes[at] === BACKSLASH ? 2 : 1;
  return Math.min(at, bytes.length);
}

/** Counts the values inside lists and objects, so each level of nesting is one too. */
export function hasMoreValuesThan(bytes: Buffer, limit: number): boolean {
  if (bytes.length <= limit) return false;
  let values = 0;
  for (let at = 0; at < bytes.length && values <= limit; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) at = closingQuote(bytes, at);
    else if (byte === COMMA || byte === OPEN_ARRAY || byte === OPEN_OBJECT) values++;
  }
  return values > limit;
}

/** The same JSON with spaces in its long strings, as text in which an offset is an offset in the bytes. */
export function outlineOf(bytes: Buffer): string {
  const copy = Buffer.from(bytes);
  for (let start = copy.indexOf(QUOTE); start >= 0; ) {
    const end = closingQuote(copy, start);
    if (end - start > LONG_STRING_BYTES) copy.fill(SPACE, start + 1, end);
    start = copy.indexOf(QUOTE, end + 1);
  }
  return copy.toString("latin1");
}

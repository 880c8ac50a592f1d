const CHUNK_LENGTH = 16 * 1024;

/** `offset`, or the next one if that is within a surrogate pair. */
export const characterBoundary = (text: string, offset: number): number =>
  (text.charCodeAt(offset) & 0xfc00) === 0xdc00 ? offset + 1 : offset;

/** The size of `text` in UTF-8. */
export function byteLength(text: string): number {
  // For a line, setting up an encoder would cost more than reading it.
  if (text.length < CHUNK_LENGTH && !/[^\0-\x7f]/.test(text)) return text.length;
  // A part at a time, so that a long text is not copied whole.
  const encoder = new TextEncoder();
  const chunk = new Uint8Array(3 * Math.min(CHUNK_LENGTH + 1, text.length));
  let bytes = 0;
  for (let at = 0; at < text.length; ) {
    const end = characterBoundary(text, at + CHUNK_LENGTH);
    bytes += encoder.encodeInto(text.slice(at, end), chunk).written;
    at = end;
  }
  return bytes;
}

/** A final line end closes the last line; it does not open another. */
export function countLines(text: string): number {
  let count = text === "" || text.endsWith("\n") ? 0 : 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** The column of the first character that is not a space or tab, or -1 for a blank line. */
export function indentOf(text: string, from = 0, to = text.length): number {
  let at = from;
  while (at < to && text.charCodeAt(at) === 32) at++;
  if (at >= to) return -1;
  const code = text.charCodeAt(at);
  // The pattern is slower, and is needed only for what may be other white space.
  return (code > 32 && code < 127) || (code > 0x2600 && code < 0x3000) ? at - from : text.slice(from, to).search(/\S/);
}

const STEMS =
  "fail|fatal|panic|warn|deni|conflict|exception|traceback|deprecat|refus|reject|abort|crash|segf|segmentation|killed|timed out|" +
  "cannot|can't|could not|couldn't|unable|not found|no such|not ok|bail out|critical|severe|forbidden|unauthori";
const MARKS = "[✗✘✖✕×❌⚠]";
const TROUBLE = new RegExp(`err|${STEMS}|${MARKS}`, "i");

/**
 * Whether text might report a problem. Profiles use it to leave such lines alone. It is wider than the
 * gate's recogniser, and separate from it, so that one mistake cannot pass both.
 */
export function mightBeTrouble(text: string): boolean {
  return TROUBLE.test(text);
}

const TROUBLE_WORD = new RegExp(
  String.raw`\b(?:err(?:ors?)?\b|${STEMS})|(?:error|exception|warning)(?::| \[)|${MARKS}|permission denied|panicked at`,
  "i",
);
const TOTAL = /\d (?:tests? )?(?:pass|skipped|pending)|[#ℹ] [a-z_]+ \d|^1\.\.\d|\bRan \d|Tests run:/m;

/**
 * The same, for lines that are full of names: `thiserror`, `errors.go` and `quick-error` report nothing.
 * A test run's totals count as well.
 */
export function reportsTrouble(line: string): boolean {
  // A quoted line keeps its colour codes.
  const text = line.includes("\x1b") ? line.replace(/\x1b\[[\d;]{0,64}m/g, "") : line;
  if (TOTAL.test(text)) return true;
  if (!TROUBLE_WORD.test(text)) return false;
  return (
    /permission denied|panicked at/i.test(text) || TROUBLE_WORD.test(text.replace(/[\w@/\\.-]+/g, withoutCompoundName))
  );
}

/** A name that is followed by `:` or ` [` stays, since that is how an error's own name is printed. */
function withoutCompoundName(word: string, offset: number, text: string): string {
  let end = word.length;
  while (end > 0 && "/\\.-".includes(word.charAt(end - 1))) end--;
  const name = word.slice(0, end);
  const isCompound = /\w[.-]\w|[/\\_][\w@]/.test(name) && !/[.-]{2}|^[.-]/.test(name);
  const isLabel = text.startsWith(":", offset + end) || text.startsWith(" [", offset + end);
  return isCompound && !isLabel ? `_${word.slice(end)}` : word;
}

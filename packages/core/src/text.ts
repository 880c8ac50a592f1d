/** The size of `text` in UTF-8. */
export function byteLength(text: string): number {
  let bytes = text.length;
  for (const [run] of text.matchAll(/[^\0-\x7f]+/g)) {
    for (let at = 0; at < run.length; at++) {
      const code = run.charCodeAt(at);
      const isSurrogate = code >= 0xd800 && code <= 0xdfff;
      bytes += code < 0x800 || isSurrogate ? 1 : 2;
    }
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
export function indentOf(line: string): number {
  return line.search(/\S/);
}

const TROUBLE =
  /err|fail|fatal|panic|warn|deni|conflict|exception|traceback|deprecat|refus|reject|abort|crash|segf|segm|killed|timed out|cannot|can't|could not|couldn't|unable|not found|no such|not ok|bail out|critical|severe|forbidden|unauthori|[✗✘✖✕×❌⚠]/i;

/**
 * Whether text might report a problem. Profiles use it to leave such lines alone. It is wider than the
 * gate's recogniser, and separate from it, so that one mistake cannot pass both.
 */
export function mightBeTrouble(text: string): boolean {
  return TROUBLE.test(text);
}

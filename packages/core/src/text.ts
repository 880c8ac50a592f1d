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
const COMPOUND_NAME = /(?<![\w@])[\w@]*(?:[/\\._-]+[\w@]+)+(?![\w@:]|[/\\._-]\w| \[)/g;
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
    /permission denied|panicked at/i.test(text) ||
    TROUBLE_WORD.test(
      text.replace(COMPOUND_NAME, (name) =>
        /\w[/\\._-]\w|[/\\_]/.test(name) && !/[.-]{2}|^[.-]/.test(name) ? "_" : name,
      ),
    )
  );
}

const LOWER = 0;
const UPPER = 1;
const DIGIT = 2;
const SPACE = 3;
const LINE_END = 4;
const SYMBOL = 5;
/** A letter of an alphabet other than the Latin one, such as Cyrillic, Arabic or Devanagari. */
const ALPHABETIC = 6;
/** Chinese, Japanese and Korean. */
const SYLLABIC = 7;
/** The signs of Vitest's rulers and of spinners, for which tokenizers have nothing but their three bytes. */
const RARE = 8;
const OTHER = 9;

const CLASSES = Uint8Array.from({ length: 128 }, (_, code) => {
  if (code >= 97 && code <= 122) return LOWER;
  if (code >= 65 && code <= 90) return UPPER;
  if (code >= 48 && code <= 57) return DIGIT;
  if (code === 32 || code === 9) return SPACE;
  if (code === 10 || code === 13) return LINE_END;
  return code < 32 ? OTHER : SYMBOL;
});

const RANGES: readonly { first: number; last: number; kind: number }[] = [
  { first: 0x00d8, last: 0x024f, kind: LOWER },
  { first: 0x0370, last: 0x1dff, kind: ALPHABETIC },
  { first: 0x1e00, last: 0x1eff, kind: LOWER },
  { first: 0x2380, last: 0x23df, kind: RARE },
  { first: 0x2801, last: 0x28ff, kind: RARE },
  { first: 0x3040, last: 0xd7af, kind: SYLLABIC },
];

const classBeyondAscii = (code: number): number =>
  RANGES.find(({ first, last }) => first <= code && code <= last)?.kind ?? OTHER;

const classOf = (code: number): number => (code < 128 ? (CLASSES[code] as number) : classBeyondAscii(code));

/**
 * Roughly what `text` costs in a byte-pair tokenizer, without loading one. It follows how such
 * tokenizers split: a word with its leading space or symbol is one token, digits go in threes, and
 * padding and rules are nearly free. docs/savings.md states its error.
 */
export function estimateTokens(text: string, from = 0, to = text.length): number {
  let tokens = 0;
  // A run is characters of one kind. `changes` counts those of them that differ from the one before.
  let [kind, length, changes, previous] = [LINE_END, 0, 0, LINE_END];
  let last = -1;
  for (let at = from; at < to; at++) {
    const code = text.charCodeAt(at);
    const next = classOf(code);
    if (next !== kind) {
      if (length > 0) tokens += costOfRun(kind, length, changes, previous, next);
      previous = kind;
      kind = next;
      length = 0;
      changes = 0;
    }
    length++;
    if (code !== last) changes++;
    last = code;
  }
  return Math.round(length > 0 ? tokens + costOfRun(kind, length, changes, previous, LINE_END) : tokens);
}

const SAMPLES = { count: 256, length: 400 };

/** `estimateTokens`, in bounded time: of a long text it reads only samples. */
export function sampleTokens(text: string): number {
  const step = Math.floor(text.length / SAMPLES.count);
  if (step <= SAMPLES.length) return estimateTokens(text);
  let tokens = 0;
  for (let at = 0; at < SAMPLES.count; at++) tokens += estimateTokens(text, at * step, at * step + SAMPLES.length);
  return (tokens * step) / SAMPLES.length;
}

function costOfRun(kind: number, length: number, changes: number, previous: number, next: number): number {
  switch (kind) {
    case LOWER:
      return 1 + Math.max(0, changes - 7) / 5 + (length - changes) / 16;
    case UPPER:
      return length === 1 && next === LOWER ? 0 : 1 + Math.max(0, changes - 4) / 4 + (length - changes) / 16;
    case DIGIT:
      return Math.ceil(length / 3);
    case SPACE:
      if (next === LINE_END) return length / 64;
      return (length > 1 ? 1 : 0) + (next === DIGIT ? 1 : 0) + length / 128;
    case LINE_END:
      return (previous === SYMBOL ? 0 : 1) + length / 32;
    case SYMBOL:
      if (length === 1 && next <= UPPER && previous !== SPACE) return 0.4;
      return Math.ceil(changes / 3) + (length - changes) / 64;
    // Right for common words, and low for rare ones. Counting too many would let a result grow.
    case ALPHABETIC:
      return Math.max(1, length / 5);
    case SYLLABIC:
      return Math.max(1, 0.65 * changes) + (length - changes) / 16;
    case RARE:
      return 3 * length;
    default:
      return changes + (length - changes) / 16;
  }
}

/** Outputs of any size, made from a seed. Their lines differ as real ones do, so that little can be folded. */

export interface Input {
  command: string;
  /** At most this many bytes. */
  make(bytes: number): string;
}

const WORDS = (
  "account adds after amount applies basket before billing cache cart checkout client config coupon currency customer " +
  "discount empty event filter handler header index invoice item keeps limit list loads merges order parses payment " +
  "price queue reads record refund renders request returns route rounds session shipping sorts stock store tax the " +
  "token total updates user value when with without writes"
).split(" ");

export interface Dice {
  below(limit: number): number;
  word(): string;
  words(count: number): string;
}

function diceOf(seed: number): Dice {
  let state = seed;
  const below = (limit: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const word = (): string => WORDS[below(WORDS.length)] as string;
  return { below, word, words: (count) => Array.from({ length: count }, word).join(" ") };
}

/** Whole pieces, as many as fit before `end`. */
export function fill(bytes: number, piece: (at: number, dice: Dice) => string, end = (_count: number) => ""): string {
  const dice = diceOf(1);
  const pieces: string[] = [];
  for (let left = bytes - 200; ; ) {
    const next = piece(pieces.length, dice);
    left -= Buffer.byteLength(next);
    if (left < 0) break;
    pieces.push(next);
  }
  // Through bytes, as a hook gets it: one flat string.
  return Buffer.from(pieces.join("") + end(pieces.length)).toString();
}

const two = (value: number): string => String(Math.floor(value)).padStart(2, "0");
const fileOf = (at: number): string => `src/${WORDS[(at >> 4) % WORDS.length]}/${WORDS[at % WORDS.length]}-${at}`;

export const TEST_OUTPUT: Input = {
  command: "npx vitest run --reporter=verbose",
  make: (bytes) =>
    fill(
      bytes,
      (at, dice) =>
        ` ✓ ${fileOf(at >> 4)}.test.ts > ${dice.word()} > ${dice.words(4 + dice.below(5))} ${dice.below(40)}ms\n`,
      (count) =>
        `\n Test Files  ${(count >> 4) + 1} passed\n      Tests  ${count} passed (${count})\n   Duration  9.1s\n`,
    ),
};

export const UNRECOGNISED: Input = {
  command: "./report",
  make: (bytes) => fill(bytes, (_, dice) => `${dice.words(4 + dice.below(6))}, ${dice.words(2 + dice.below(4))}.\n`),
};

interface Typical extends Input {
  /** For 8 MiB at `normal`: the engine's time against `node -e 0`, and the hook's memory above an idle Node. */
  targets: { timesNode: number; mebibytes: number };
}

export const TYPICAL: Record<string, Typical> = {
  "test output": { ...TEST_OUTPUT, targets: { timesNode: 6, mebibytes: 32 } },
  "search hits": {
    targets: { timesNode: 10, mebibytes: 64 },
    command: "rg -n total src",
    make: (bytes) =>
      fill(
        bytes,
        (at, dice) =>
          `${fileOf(at >> 3)}.ts:${(at % 8) * 40 + 1 + dice.below(40)}:  const ${dice.word()} = total(${dice.word()}, "${dice.words(3)}");\n`,
      ),
  },
  logs: {
    targets: { timesNode: 12, mebibytes: 71 },
    command: "node server.js",
    make: (bytes) =>
      fill(bytes, (at, dice) => {
        const time = `2026-03-04T${two((at / 36_000) % 24)}:${two((at / 600) % 60)}:${two((at / 10) % 60)}.${100 + dice.below(900)}Z`;
        const level = at % 500 === 499 ? "ERROR" : "INFO";
        return `${time} ${level} GET /${dice.word()}/${dice.below(99_999)} 200 ${dice.below(300)}ms ${dice.words(3)}\n`;
      }),
  },
  "unrecognised text": { ...UNRECOGNISED, targets: { timesNode: 6, mebibytes: 29 } },
};

/** Of these, `strict` shortens only the TAP run. */
export const AT_STRICT: Record<string, Input> = {
  ...TYPICAL,
  "a TAP run": {
    command: "node --test",
    make: (bytes) =>
      fill(
        bytes,
        (at, dice) => `${at === 0 ? "TAP version 13\n" : ""}ok ${at + 1} - ${dice.words(6 + dice.below(6))}\n`,
        (count) => `1..${count}\n# tests ${count}\n# pass ${count}\n# fail 0\n`,
      ),
  },
};

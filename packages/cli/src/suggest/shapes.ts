/** Finds the shapes that many lines share, as patterns for a rule. */

/** A word, with the white space before it. */
const WORD = /\s*\S+/g;
/** A number, a version, a hash, a path or a file's name. A star could not be matched literally. */
const VALUE = /[\d/\\*]|\w\.\w/;
const CONTROL = /[\0-\x08\x0a-\x1f\x7f-\x9f]/;

const MAX_WORDS = 12;
const MAX_LINE_LENGTH = 400;
const MAX_NODES = 100_000;
const SAMPLES = 3;

const MIN_LINES = 20;
/** Of the lines that begin alike, a word that fewer go on with is a value, and no message of its own. */
const MIN_SHARE = 0.1;
/** So many different last words are a list of names. */
const NAMES_FROM = 4;
/** A pattern with less of its own would match lines that have nothing in common. */
const MIN_LETTERS = 6;

export interface Shape {
  /** The words that the command begins with. */
  command: string;
  pattern: string;
  bytes: number;
  samples: string[];
}

/** The lines that begin with the words on the way here. */
class Beginning {
  lines = 0;
  bytes = 0;
  /** How many of them have no more words. */
  ending = 0;
  readonly samples: string[] = [];
  readonly next = new Map<string, Beginning>();
}

/** A tree of how lines begin, for each command. Rare branches are cut off, so that its size is bounded. */
export class Shapes {
  private readonly root = new Beginning();
  private nodes = 0;

  add(command: string, line: string): void {
    if (line.length > MAX_LINE_LENGTH || CONTROL.test(line)) return;
    const words = wordsOf(line);
    const bytes = Buffer.byteLength(line) + 1;
    // A slice would keep the whole output alive.
    let copy: string | undefined;
    let node = this.root;
    for (const word of [command, ...words.slice(0, MAX_WORDS)]) {
      node = this.childOf(node, word);
      node.lines++;
      node.bytes += bytes;
      if (node.samples.length >= SAMPLES || node.samples.includes(line)) continue;
      copy ??= structuredClone(line);
      node.samples.push(copy);
    }
    if (words.length <= MAX_WORDS && line === line.trimEnd()) node.ending++;
    if (this.nodes < MAX_NODES) return;
    for (let rare = 1; this.nodes > MAX_NODES / 2; rare *= 2) this.nodes = prune(this.root, rare);
  }

  /** The costliest first. */
  ranked(): Shape[] {
    const shapes = [...this.root.next].flatMap(([command, lines]) =>
      [...lines.next].flatMap(([word, node]) => (node.lines >= MIN_LINES ? shapesBelow(node, command, word) : [])),
    );
    return shapes.filter(({ pattern }) => lettersIn(pattern) >= MIN_LETTERS).sort((a, b) => b.bytes - a.bytes);
  }

  private childOf(node: Beginning, word: string): Beginning {
    const known = node.next.get(word);
    if (known) return known;
    const child = new Beginning();
    node.next.set(structuredClone(word), child);
    this.nodes++;
    return child;
  }
}

/** Values become `*`, which also takes in the padding on either side of them. */
function wordsOf(line: string): string[] {
  const words: string[] = [];
  for (const word of line.match(WORD) ?? []) {
    const followsValue = words.at(-1)?.endsWith("*");
    const bare = word.trimStart();
    if (!VALUE.test(bare)) words.push(followsValue ? word.slice(-bare.length - 1) : word);
    else if (!followsValue) words.push(words.length > 0 ? `${word[0]}*` : "*");
  }
  return words;
}

function shapesBelow(node: Beginning, command: string, start: string): Shape[] {
  const branches = [...node.next];
  const isListOfNames = branches.length >= NAMES_FROM && branches.every(([, after]) => !hasMoreWords(after));
  const messages = branches.filter(([, { lines }]) => lines >= Math.max(MIN_LINES, MIN_SHARE * node.lines));
  const isOneShape = messages.length === 0 || isListOfNames || node.ending >= MIN_SHARE * node.lines;
  if (!isOneShape) return messages.flatMap(([word, after]) => shapesBelow(after, command, start + word));
  return [{ command, pattern: start + restAfter(start, node), bytes: node.bytes, samples: node.samples }];
}

/** Whether a message goes on after this word, with more than a value. */
const hasMoreWords = ({ next }: Beginning): boolean =>
  [...next].some(([word, after]) => !word.endsWith("*") || after.next.size > 0);

function restAfter(start: string, { lines, ending, next }: Beginning): string {
  if (start.endsWith("*") || ending === lines) return "";
  const allGoOnAfterSpace = ending === 0 && [...next.keys()].every((word) => word.startsWith(" "));
  return allGoOnAfterSpace ? " *" : "*";
}

const lettersIn = (pattern: string): number => pattern.match(/\p{L}/gu)?.length ?? 0;

/** Cuts off the branches with at most `rare` lines, and returns how many nodes are left. */
function prune(node: Beginning, rare: number): number {
  let left = 0;
  for (const [word, child] of node.next) {
    if (child.lines <= rare) node.next.delete(word);
    else left += 1 + prune(child, rare);
  }
  return left;
}

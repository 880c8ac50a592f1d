/** How much of a session is remembered, to tell whether the agent could have known a string from elsewhere. */
const MEMORY_CHARACTERS = 1_000_000;
const MEMORY_ENTRIES = 2000;
const MAX_WATCHED = 100;
const MAX_WORDS = 500;
const MAX_DEPTH = 8;

/** Without `/`, so that a file's name is found under any folder. */
const WORD = /\w[\w.-]{4,120}\w/g;
/** A name, number or hash, and no ordinary word. */
const DISTINCTIVE = /[\d_.-]|[a-z][A-Z]/;

/** One text in the session, and what is left of it in each variant that shortens it. */
interface Entry<Variant> {
  text: string;
  shown: ReadonlyMap<Variant, string> | undefined;
}

interface Use<Variant, About> {
  variant: Variant;
  word: string;
  about: About | undefined;
}

/**
 * Watches one session for calls that use a string which the agent could only have read in dropped text.
 * A variant is one way of filtering, such as a level or a rule.
 */
export class LaterUse<Variant, About = never> {
  private readonly memory: Entry<Variant>[] = [];
  private characters = 0;
  private watched: { variant: Variant; text: string; about: About | undefined; callsLeft: number }[] = [];

  constructor(private readonly callsWatched: number) {}

  /** @param about What `call` gives back with a use of this text. */
  read(text: string, shown?: Entry<Variant>["shown"], about?: About): void {
    for (const variant of shown?.keys() ?? [])
      this.watched.push({ variant, text, about, callsLeft: this.callsWatched });
    this.watched = this.watched.slice(-MAX_WATCHED);
    this.memory.push({ text, shown });
    this.characters += text.length;
    while (this.memory.length > MEMORY_ENTRIES || (this.characters > MEMORY_CHARACTERS && this.memory.length > 1))
      this.characters -= this.memory.shift()?.text.length ?? 0;
  }

  /** One entry for each watched result from which this call uses a word that the variant hides. A result counts once. */
  call(input: unknown): Use<Variant, About>[] {
    const text = stringsIn(input, MAX_DEPTH).join("\n");
    const words = this.watched.length > 0 ? wordsIn(text) : [];
    const used: Use<Variant, About>[] = [];
    for (const result of this.watched) {
      const word = words.find((each) => result.text.includes(each) && !this.shows(result.variant, each));
      if (word !== undefined) used.push({ variant: result.variant, word, about: result.about });
      result.callsLeft = word === undefined ? result.callsLeft - 1 : 0;
    }
    this.watched = this.watched.filter(({ callsLeft }) => callsLeft > 0);
    this.read(text);
    return used;
  }

  private shows(variant: Variant, word: string): boolean {
    return this.memory.findLast(({ text, shown }) => (shown?.get(variant) ?? text).includes(word)) !== undefined;
  }
}

function stringsIn(value: unknown, depth: number): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null || depth === 0) return [];
  return Object.values(value).flatMap((member) => stringsIn(member, depth - 1));
}

const wordsIn = (text: string): string[] =>
  [...new Set(text.match(WORD))].filter((word) => DISTINCTIVE.test(word)).slice(0, MAX_WORDS);

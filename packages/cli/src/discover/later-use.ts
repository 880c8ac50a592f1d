import type { Level } from "@tof/core";

export const CALLS_WATCHED = 3;

/** How much of a session is remembered, to tell whether the agent could have known a string from elsewhere. */
const MEMORY_CHARACTERS = 1_000_000;
const MEMORY_ENTRIES = 2000;
const MAX_WORDS = 500;
const MAX_DEPTH = 8;

/** Without `/`, so that a file's name is found under any folder. */
const WORD = /\w[\w.-]{4,120}\w/g;
/** A name, number or hash, and no ordinary word. */
const DISTINCTIVE = /[\d_.-]|[a-z][A-Z]/;

/** One text in the session, and what the levels that shorten it leave of it. */
interface Entry {
  text: string;
  shown: Partial<Record<Level, string>>;
}

/** Watches one session for calls that use a string which the agent could only have read in dropped text. */
export class LaterUse {
  private readonly memory: Entry[] = [];
  private characters = 0;
  private watched: { level: Level; text: string; callsLeft: number }[] = [];

  read(text: string, shown: Entry["shown"] = {}): void {
    for (const level of Object.keys(shown) as Level[]) this.watched.push({ level, text, callsLeft: CALLS_WATCHED });
    this.watched = this.watched.slice(-MEMORY_ENTRIES);
    this.memory.push({ text, shown });
    this.characters += text.length;
    while (this.memory.length > MEMORY_ENTRIES || (this.characters > MEMORY_CHARACTERS && this.memory.length > 1))
      this.characters -= this.memory.shift()?.text.length ?? 0;
  }

  /** A level for each recent result from which this call uses a string that the level hides. A result counts once. */
  call(input: unknown): Level[] {
    const text = stringsIn(input, MAX_DEPTH).join("\n");
    const words = this.watched.length > 0 ? wordsIn(text) : [];
    const missed = this.watched.filter((result) =>
      words.some((word) => result.text.includes(word) && !this.shows(result.level, word)),
    );
    this.watched = this.watched.filter((result) => --result.callsLeft > 0 && !missed.includes(result));
    this.read(text);
    return missed.map(({ level }) => level);
  }

  private shows(level: Level, word: string): boolean {
    return this.memory.findLast(({ text, shown }) => (shown[level] ?? text).includes(word)) !== undefined;
  }
}

function stringsIn(value: unknown, depth: number): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null || depth === 0) return [];
  return Object.values(value).flatMap((member) => stringsIn(member, depth - 1));
}

const wordsIn = (text: string): string[] =>
  [...new Set(text.match(WORD))].filter((word) => DISTINCTIVE.test(word)).slice(0, MAX_WORDS);

/** A parser's stack grows with nesting, and its memory with the number of values: neither follows from a text's size. */
const MAX_DEPTH = 200;
const MAX_VALUES = 1_000_000;

/** The limit that a JSON text exceeds, as words that follow its name. It need not be valid. */
export function exceededJsonLimit(text: string): string | undefined {
  let depth = 0;
  let values = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') at = endOfString(text, at);
    else if (char === "/") at = endOfComment(text, at);
    else if (char === "]" || char === "}") depth = Math.max(0, depth - 1);
    else if (char === "[" || char === "{" || char === ",") {
      if (char !== "," && ++depth > MAX_DEPTH) return `is nested more than ${MAX_DEPTH} deep`;
      if (++values > MAX_VALUES) return "holds more than a million values";
    }
  }
  return undefined;
}

function endOfString(text: string, opening: number): number {
  for (let quote = text.indexOf('"', opening + 1); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote;
  }
  return text.length;
}

/** Settings files may hold comments, and a comment a lone quote. */
function endOfComment(text: string, slash: number): number {
  const next = text[slash + 1];
  if (next !== "/" && next !== "*") return slash;
  const closing = next === "/" ? "\n" : "*/";
  const found = text.indexOf(closing, slash + 2);
  return found < 0 ? text.length : found + closing.length - 1;
}

/** What a read tool or `nl` puts before a line. One tool opens its `<content>` on the first line. */
const NUMBERED = /^(?:<content>)?( *)(\d+)(\t|→|: )/;

interface Numbered {
  number: number;
  /** Another line with its number, written as this line's is. */
  writeLike(number: number, text: string): string;
}

function numberOf(line: string): Numbered | undefined {
  const [lead, padding = "", digits = "", separator] = NUMBERED.exec(line) ?? [];
  if (lead === undefined) return undefined;
  const width = padding === "" ? 0 : padding.length + digits.length;
  return {
    number: Number(digits),
    writeLike: (number, text) => `${String(number).padStart(width)}${separator}${text}`,
  };
}

/** Counts on from each number that is shown, wherever that arrives at the next one. */
export function restoreNumbers(shown: readonly string[]): string[] {
  const lines = [...shown];
  let above: (Numbered & { at: number }) | undefined;
  for (const [at, line] of shown.entries()) {
    const here = numberOf(line);
    if (!here) continue;
    if (above && here.number - above.number === at - above.at) {
      for (let step = 1; above.at + step < at; step++) {
        lines[above.at + step] = above.writeLike(above.number + step, shown[above.at + step] as string);
      }
    }
    above = { ...here, at };
  }
  return lines;
}

const MAX_PROSE_COLUMNS = 100;
const MIN_COLUMNS = 40;

export const terminalColumns = (): number =>
  Math.max(MIN_COLUMNS, process.stdout.columns || Number(process.env.COLUMNS) || 80);

export const proseColumns = (): number => Math.min(MAX_PROSE_COLUMNS, terminalColumns());

/** Breaks uncoloured text between words. A word that is too long, such as a path, stays whole so that it can be copied. */
export function wrap(text: string, columns = proseColumns()): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= columns) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

export const indented = (text: string, depth: number): string[] =>
  wrap(text, proseColumns() - depth).map((line) => " ".repeat(depth) + line);

/** A label, and text that wraps beside it. */
export const hanging = (label: string, text: string): string[] =>
  indented(text, label.length).map((line, at) => (at === 0 ? label + line.slice(label.length) : line));

export const clip = (text: string, columns: number): string =>
  text.length <= columns ? text : `${text.slice(0, columns - 1).replace(/[\ud800-\udbff]$/, "")}…`;

export const NOISE = `${"waiting for the database\n".repeat(400)}error: gave up\n`;

export const SOURCE = Array.from(
  { length: 200 },
  (_, at) => `export const price${at} = total(order, ${at * 7}) + shipping;`,
);

export const numbered = (lines: readonly string[]): string =>
  lines.map((line, at) => `${String(at + 1).padStart(6)}\t${line}\n`).join("");

export const handleIn = (text: string): string | undefined => /\d{15}/.exec(text)?.[0];

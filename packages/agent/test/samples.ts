export const NOISE = `${"waiting for the database\n".repeat(400)}error: gave up\n`;

export const SOURCE = Array.from(
  { length: 200 },
  (_, at) => `export const price${at} = total(order, ${at * 7}) + shipping;`,
);

export const numbered = (lines: readonly string[]): string =>
  lines.map((line, at) => `${String(at + 1).padStart(6)}\t${line}\n`).join("");

/** A run of passing tests. */
export function tapRun(tests: number): string {
  const passes = Array.from({ length: tests }, (_, at) => `ok ${at + 1} - adds VAT to order ${at * 7}\n`);
  return `TAP version 13\n${passes.join("")}1..${tests}\n# tests ${tests}\n# pass ${tests}\n# fail 0\n`;
}

export const handleIn = (text: string): string | undefined => /\d{15}/.exec(text)?.[0];

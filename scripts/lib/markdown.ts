export const GENERATED = "<!-- Written by `npm run matrix`. Change the source, not this file. -->";

export function table(header: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(header), line(header.map(() => "---")), ...rows.map(line)].join("\n");
}

export const page = (...blocks: string[]): string => `${blocks.join("\n\n")}\n`;

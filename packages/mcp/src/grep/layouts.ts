import type { FoundLine } from "./search.ts";

export const GROUPINGS = ["file", "match", "none"] as const;

const MAX_LINE_LENGTH = 300;

export const isLong = ({ text }: FoundLine): boolean => text.length > MAX_LINE_LENGTH;

const clipped = (line: FoundLine): string =>
  isLong(line)
    ? `${line.text.slice(0, MAX_LINE_LENGTH).toWellFormed()}[tof: ${line.text.length - MAX_LINE_LENGTH} more characters]`
    : line.text;

const markOf = ({ isHit }: FoundLine): string => (isHit ? ":" : "-");

/** As grep prints it. */
export const flat = (line: FoundLine, text = line.text): string =>
  `${line.file}${markOf(line)}${line.number}${markOf(line)}${text}`;

function groupsOf(lines: readonly FoundLine[], keyOf: (line: FoundLine) => string): FoundLine[][] {
  const groups = new Map<string, FoundLine[]>();
  for (const line of lines) if (!groups.get(keyOf(line))?.push(line)) groups.set(keyOf(line), [line]);
  return [...groups.values()];
}

const alikeHits = (lines: readonly FoundLine[]): FoundLine[][] =>
  groupsOf(
    lines.filter(({ isHit }) => isHit),
    ({ text }) => text.trim(),
  );

/** A hit that a file has several times is shown once, with its context, and names its other lines. */
function fileLines(lines: readonly FoundLine[], contextLines: number): string[] {
  const alike = alikeHits(lines);
  const repeats = new Map(alike.map(([first, ...others]) => [first as FoundLine, others.map(({ number }) => number)]));
  const near = new Set<number>();
  for (const { number } of repeats.keys())
    for (let at = number - contextLines; at <= number + contextLines; at++) near.add(at);
  const shown = lines.filter((line) => near.has(line.number));
  return shown.flatMap((line, at) => {
    const others = repeats.get(line)?.filter((number) => !near.has(number)) ?? [];
    const isApart = contextLines > 0 && at > 0 && shown[at - 1]?.number !== line.number - 1;
    const again = others.length > 0 ? ` [tof: also at ${others.join(", ")}]` : "";
    return [...(isApart ? ["--"] : []), `${line.number}${markOf(line)}${clipped(line)}${again}`];
  });
}

export function layOut(
  lines: readonly FoundLine[],
  grouping: (typeof GROUPINGS)[number],
  contextLines: number,
): string[] {
  if (grouping === "none") return lines.map((line) => flat(line, clipped(line)));
  if (grouping === "file")
    return groupsOf(lines, ({ file }) => file).flatMap((own) => [own[0]?.file ?? "", ...fileLines(own, contextLines)]);
  return alikeHits(lines).flatMap((own) => [
    clipped(own[0] as FoundLine).trim(),
    `  ${own.map(({ file, number }) => `${file}:${number}`).join(", ")}`,
  ]);
}

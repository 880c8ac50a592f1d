import type { Exchange } from "../../model/context.ts";
import { numberOf, restoreNumbers } from "./numbers.ts";
import { Unreadable } from "./unreadable.ts";

const HERE = String.raw`(?:lines (?<first>\d+)-(?<last>\d+)|(?<count>\d+) lines here)`;
const THERE = String.raw`(?:lines (?<firstThere>\d+)-\d+ of|those between the same two lines in)`;
const SOURCE = String.raw`your (?:(?<back>\d+)\w\w )?last (?<act>read|write|edit|output) of (?<name>.+)`;
const REFERENCE = new RegExp(String.raw`^\[tof: ${HERE} are (?:unchanged:|the same as) ${THERE} ${SOURCE}\]$`);

const isMarker = (line: string): boolean => line.startsWith("[tof: ");
const withoutNumber = (line: string): string => numberOf(line)?.text ?? line;

/** Puts in each reference's place the lines that a reader finds where it points. */
export function expandReferences(shown: string[], context: readonly Exchange[]): string[] {
  if (!shown.some(isMarker)) return shown;
  const sources = new Map<Exchange, string[]>();
  return shown.flatMap((line, at) => {
    const said = REFERENCE.exec(line)?.groups;
    if (!said) return line;
    const source = findSource(context, said.act ?? "", said.name ?? "", Number(said.back ?? 1));
    const earlier = sources.get(source) ?? linesOf(source);
    sources.set(source, earlier);
    const count = said.count ? Number(said.count) : Number(said.last) - Number(said.first) + 1;
    const [above = "", below = ""] = [shown[at - 1], shown[at + 1]];
    const texts = said.firstThere
      ? linesByNumber(earlier, Number(said.firstThere), count)
      : linesBetween(earlier, [above, below], count);
    if (texts.length !== count || texts.some(isMarker))
      throw new Unreadable(`${line} points at text that is not shown`);
    if (said.first === undefined) return texts;
    const model = numberOf(above) ?? numberOf(below);
    return texts.map((text, step) => model?.writeLike(Number(said.first) + step, text) ?? text);
  });
}

function findSource(context: readonly Exchange[], act: string, name: string, countBack: number): Exchange {
  const quoted = name.slice(1, -1).replace(/…$/, "");
  const isMeant = ({ tool, command = "", input }: Exchange): boolean =>
    act === "output"
      ? tool === "shell" && command.replace(/\s+/g, " ").includes(quoted)
      : tool === act && `/${input?.path}`.replaceAll("\\", "/").endsWith(`/${name}`);
  const source = context.filter(isMeant).at(-countBack);
  if (!source || (source.failed && act !== "output"))
    throw new Unreadable(`the context holds no such ${act} of ${name}`);
  return source;
}

function linesOf({ tool, input, text }: Exchange): string[] {
  if (tool === "write") return (input?.content ?? "").split("\n");
  if (tool === "edit") return (input?.edits ?? []).flatMap((edit) => [...edit.new.split("\n"), "[tof: next edit]"]);
  return text.includes("[tof: only every") ? restoreNumbers(text.split("\n")) : text.split("\n");
}

function linesByNumber(earlier: readonly string[], first: number, count: number): string[] {
  const start = earlier.findIndex((line) => numberOf(line)?.number === first);
  const found = start < 0 ? [] : earlier.slice(start, start + count).map(numberOf);
  return found.flatMap((line, step) => (line?.number === first + step ? [line.text] : []));
}

/** The line above the marker must stand in the source once, or the reader could not tell which place is meant. */
function linesBetween(earlier: readonly string[], around: string[], count: number): string[] {
  const [above = "", below] = around.map(withoutNumber);
  const texts = earlier.map(withoutNumber);
  const start = texts.indexOf(above) + 1;
  const isClear = start > 0 && texts.lastIndexOf(above) === start - 1 && texts[start + count] === below;
  return isClear ? texts.slice(start, start + count) : [];
}

import { READ_NUMBER } from "../lines/numbering.ts";
import type { Exchange } from "../model/context.ts";
import { MARKER_START, NUMBERS_NOTE } from "../model/markers.ts";

/** The lines of an exchange that a reference may point at. */
export interface Source {
  exchange: Exchange;
  /** Without their numbers; `undefined` where a marker or the end of an edit breaks the text. */
  texts: (string | undefined)[];
  /** The numbers that a read shows, or that follow from those it shows. */
  numbers: (number | undefined)[];
}

export function readSource(exchange: Exchange): Source {
  const shown = shownLinesOf(exchange);
  const isSparse = exchange.text.includes(NUMBERS_NOTE);
  const source: Source = { exchange, texts: [], numbers: [] };
  let above: { at: number; number: number } | undefined;
  for (const [at, line] of shown.entries()) {
    const lead = line === undefined || !mayBeNumbered(exchange) ? null : READ_NUMBER.exec(line);
    source.texts.push(line?.includes(MARKER_START) ? undefined : line?.slice(lead?.[0].length));
    source.numbers.push(undefined);
    if (!lead || exchange.tool !== "read") continue;
    const number = Number(lead[1]);
    const first = isSparse && above && number - above.number === at - above.at ? above.at : at;
    for (let between = first; between <= at; between++) source.numbers[between] = number - (at - between);
    above = { at, number };
  }
  return source;
}

/** Elsewhere, a number at the start of a line is the file's own text. */
const mayBeNumbered = ({ tool, numbered }: Exchange): boolean =>
  tool === "shell" || (tool === "read" && numbered !== false);

function shownLinesOf({ tool, input, text, failed }: Exchange): (string | undefined)[] {
  if (tool === "shell") return text.split("\n");
  if (failed) return [];
  if (tool === "read") return text.split("\n");
  if (tool === "write") return input?.content?.split("\n") ?? [];
  return tool === "edit" ? (input?.edits ?? []).flatMap((edit) => [...edit.new.split("\n"), undefined]) : [];
}

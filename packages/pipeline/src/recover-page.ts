import { countLines, numberOfFirstLine } from "@tof/core/internal";
import { isHandle, type Original, parseRange, type Selection, selectLines } from "@tof/recovery";
import type { Host } from "./host.ts";
import { recover } from "./recover.ts";

/** Under what runtimes show of one result, so that none cuts a page again. */
const PAGE = { lines: 1990, bytes: 45_000 };

/** In `7:45000-9`, how many characters of line 7 the pages before have shown. */
const SKIPPED_CHARACTERS = /:(\d+)/;

export interface PageRequest extends Selection {
  handle: string;
  skippedCharacters: number;
}

/** Answers a model's call of a recovery tool, a page at a time. What it throws is for the model to read. */
export function recoverPage(
  host: Host,
  cwd: string | undefined,
  input: unknown,
  tool?: string,
  maxBytes?: number,
  maxLines?: number,
): string {
  const request = readPageRequest(input);
  return recover(host, {
    handle: request.handle,
    cwd,
    tool,
    view: (entry) => pageOfOriginal(entry, request, maxBytes, maxLines),
  }).text;
}

/** `grep` is a text, a list of texts, or texts on lines of their own. */
export function readPageRequest(input: unknown): PageRequest {
  const { handle, lines, grep, ignoreCase, context } = (input ?? {}) as Record<string, unknown>;
  const given = String(handle).trim();
  if (!isHandle(given)) throw new Error("A handle is the 15 digits in a shortened output's last line.");
  const range = lines ? String(lines) : "";
  const texts = [grep || []].flat().flatMap((text) => String(text).split(/\r?\n/));
  return {
    handle: given,
    lines: range ? parseRange(range.replace(SKIPPED_CHARACTERS, "")) : undefined,
    skippedCharacters: Number(SKIPPED_CHARACTERS.exec(range)?.[1] ?? 0),
    anyOf: texts.filter(Boolean),
    ignoreCase: ignoreCase === true,
    context: Math.max(0, Math.trunc(Number(context)) || 0),
  };
}

/** The limits are for a reader that is shown less than a usual page. */
export function pageOfOriginal(
  original: Pick<Original, "stdout" | "tool" | "input">,
  request: PageRequest,
  maxBytes = PAGE.bytes,
  maxLines = PAGE.lines,
): string {
  const pageBytes = Math.min(maxBytes, PAGE.bytes);
  const firstNumber = numberOfFirstLine(original);
  // The rows past the page tell where the next one begins.
  const selected = selectLines(original.stdout, { ...request, firstNumber, maxRows: PAGE.lines + 2 });
  if (selected === "") return describeNothing(original.stdout, { ...request, firstNumber });
  const rest = selected.slice(request.skippedCharacters);
  const rows = rest.split(/(?<=\n)/, PAGE.lines + 1);
  let bytes = 0;
  const end = rows.findIndex((row, at) => {
    bytes += Buffer.byteLength(row);
    return at >= Math.min(maxLines, PAGE.lines) || bytes > pageBytes;
  });
  if (end < 0) return rest;

  const last = Number.isFinite(request.lines?.last) ? request.lines?.last : "";
  const goOn = (from: string | number): string => `[tof: for the rest, call again with lines ${from}-${last}]`;
  const isSearch = Boolean(request.anyOf?.length);
  const first = isSearch ? Number.parseInt(selected, 10) : Math.max(request.lines?.first ?? firstNumber, firstNumber);
  if (end === 0) {
    const { read } = new TextEncoder().encodeInto(rest, new Uint8Array(pageBytes));
    return `${rest.slice(0, read)}\n[tof: line ${first} goes on]\n${goOn(`${first}:${request.skippedCharacters + read}`)}`;
  }
  const page = rows.slice(0, end).join("");
  // A search numbers each row but the `--` between two groups.
  const next = isSearch ? Number.parseInt(rest.slice(page.length).replace(/^--\n/, ""), 10) : first + end;
  return page + goOn(next);
}

function describeNothing(original: string, { anyOf = [], lines, ignoreCase, firstNumber = 1 }: PageRequest): string {
  const last = firstNumber + countLines(original) - 1;
  const extent = firstNumber > 1 ? `lines ${firstNumber}-${last}` : last;
  if (anyOf.length === 0 || (lines?.first ?? 1) > last) return `[tof: no such lines; the original has ${extent}]`;
  const sought = anyOf.map((text) => JSON.stringify(text)).join(" or ");
  const caseNote = ignoreCase ? "" : ", and case matters";
  return `[tof: no line${lines ? " in that range" : ""} holds ${sought}. The search is literal, not a regular expression${caseNote}. To find any of several texts, put each on a line of its own]`;
}

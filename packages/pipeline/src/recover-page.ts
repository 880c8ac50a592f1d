import { isHandle, parseRange, type Selection, StoreError, selectLines } from "@tof/recovery";
import type { Host } from "./host.ts";
import { recover } from "./recover.ts";

/** Just under what runtimes show of one result, so that none cuts a page again. */
const PAGE = { lines: 1990, bytes: 50_000 };

/** Answers a model's call of a recovery tool, a page at a time. What it throws is for the model to read. */
export function recoverPage(host: Host, cwd: string, input: unknown, tool?: string): string {
  const { handle, lines, grep } = (input ?? {}) as Record<string, unknown>;
  const given = String(handle).trim();
  if (!isHandle(given)) throw new Error("A handle is the 15 digits in a shortened output's last line.");
  const selection = { lines: lines ? parseRange(String(lines)) : undefined, grep: grep ? String(grep) : undefined };
  try {
    const { text } = recover(host, { handle: given, cwd, tool, view: ({ stdout }) => pageOf(stdout, selection) });
    return text || "[tof: no such lines]";
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    throw new Error(`${error.message}. Run the command again with TOF_DISABLE=1 in front of it.`);
  }
}

function pageOf(original: string, selection: Selection): string {
  const lines = selectLines(original, selection).split(/(?<=\n)/);
  let bytes = 0;
  const end = lines.findIndex((line, at) => {
    bytes += Buffer.byteLength(line);
    return at > 0 && (at >= PAGE.lines || bytes > PAGE.bytes);
  });
  if (end < 0) return lines.join("");
  const next = selection.grep ? Number.parseInt(lines[end] as string, 10) : (selection.lines?.first ?? 1) + end;
  const last = Number.isFinite(selection.lines?.last) ? selection.lines?.last : "";
  return `${lines.slice(0, end).join("")}[tof: for the rest, call again with lines ${next}-${last}]`;
}

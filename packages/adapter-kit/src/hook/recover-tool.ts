import { type Host, recover } from "@tof/pipeline";
import { isHandle, type Selection, StoreError, selectLines } from "@tof/recovery";
import { RECOVER_COMMAND } from "../install/layout.ts";

/**
 * The tool that a plugin registers. It has the command's name, so that one footer serves an agent that is
 * offered the tool and one that has only a shell.
 */
export const RECOVER_TOOL = {
  name: RECOVER_COMMAND,
  description: "Returns the original of an output that tof shortened. Prefer it to the shell command.",
  parameters: {
    type: "object",
    properties: {
      handle: { type: "string", description: "The number in the output's last line" },
      lines: { type: "string", description: "A range such as 10-40; empty for all" },
      grep: { type: "string", description: "Only lines that hold this text; empty for all" },
    },
    required: ["handle"],
  },
};

/** Just under what runtimes show of one result, so that none cuts a page again. */
const PAGE = { lines: 1990, bytes: 50_000 };

/** Answers a call of the tool. What it throws is for the model to read. */
export function callRecoverTool(host: Host, cwd: string, input: unknown): string {
  const { handle, lines, grep } = (input ?? {}) as Record<string, unknown>;
  const given = String(handle).trim();
  if (!isHandle(given)) throw new Error("A handle is the 15 digits in a shortened output's last line.");
  const selection = { lines: lines ? rangeOf(String(lines)) : undefined, grep: grep ? String(grep) : undefined };
  try {
    const { text } = recover(host, { handle: given, cwd, view: ({ stdout }) => pageOf(stdout, selection) });
    return text || "[tof: no such lines]";
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    throw new Error(`${error.message}. Run the command again with TOF_DISABLE=1 in front of it.`);
  }
}

function rangeOf(value: string): Selection["lines"] {
  const [, from, dash, to] = /^(\d+)(?:(-)(\d+)?)?$/.exec(value.replaceAll(" ", "")) ?? [];
  const range = { first: Number(from), last: Number(dash ? (to ?? Number.POSITIVE_INFINITY) : from) };
  if (range.first >= 1 && range.last >= range.first) return range;
  throw new Error("Give lines as a range such as 10-40, counted from 1.");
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

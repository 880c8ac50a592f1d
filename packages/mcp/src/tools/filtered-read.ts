import { dirname, resolve } from "node:path";
import { Lines } from "@tof/core/internal";
import * as z from "zod/mini";
import { joinLines, partialView, wholeView } from "../answer/view.ts";
import { droppableLicence, fullLines, importGroupsOf } from "../read/full.ts";
import { relevantLines } from "../read/relevant.ts";
import { signaturesOf } from "../read/signatures.ts";
import { MAX_PARSED_LENGTH, withSyntax } from "../read/syntax.ts";
import { linesOf, MAX_SHOWN_LINES, numberedLines, readText, type Span } from "../read/text-file.ts";
import { type Answer, defineTool, optionalCount, optionalText, READS } from "../tool.ts";

const NO_PARSER = `[tof: signatures are for TypeScript, JavaScript, Python, Rust and Go, up to ${MAX_PARSED_LENGTH} characters; this is the full text]`;
const NO_DECLARATIONS = "[tof: no declarations were found; this is the full text]";
/** A footer's length, and a little more, since its handle is dense in tokens. */
const FOOTER_COST = 70;

export const filteredRead = defineTool({
  name: "filtered_read",
  description:
    "Read a file, with line numbers. full: without licence and blank runs, imports joined; a range is exact. signatures: an outline of TS, JS, Python, Rust or Go. relevant: 10 lines around each match of focus.",
  input: {
    path: z.string().check(z.minLength(1)),
    mode: z.optional(z.enum(["full", "signatures", "relevant"])),
    focus: optionalText,
    start_line: optionalCount(1),
    end_line: optionalCount(1),
  },
  annotations: READS,
  async run({ focus, mode = focus ? "relevant" : "full", start_line, end_line, ...input }, call) {
    const path = resolve(call.cwd, input.path);
    const cwd = dirname(path);
    const { text, encoding } = readText(path, call.config(cwd).maxInputBytes);
    const lines = new Lines(text);
    if (lines.count === 0) return { text: "[tof: the file is empty]" };
    const span = spanOf(lines, start_line, end_line);
    const isWholeFile = span.to - span.from === lines.count;
    // The whole file is stored, so that a recovery has the same line numbers. Only the range counts as saved.
    const source = { raw: text.slice(lines.start(span.from), lines.start(span.to)), stored: text, cwd };
    const traits = [
      !isWholeFile && `lines ${span.from + 1}-${span.to} of ${lines.count}`,
      encoding,
      text.includes("\r\n") && "CRLF line ends",
    ].filter(Boolean);
    const withTraits = (shown: readonly string[]): string =>
      joinLines(traits.length > 0 && `[tof: ${traits.join(", ")}]`, shown.join("\n"));
    /** A view that leaves something out, or else `whole` if the view and its footer would be no shorter. */
    const partial = (shown: readonly string[], whole = numberedLines(lines, span)): Answer =>
      lengthOf(shown) + FOOTER_COST < lengthOf(whole)
        ? partialView(call, source, withTraits(shown), () => withTraits(whole))
        : wholeView(call, source, withTraits(whole));

    if (mode === "relevant") {
      if (!focus) throw new Error("The mode relevant needs focus: the text to look for.");
      const { shown, caveat } = relevantLines(lines, span, focus);
      if (shown.length > 0) return partial(caveat ? [...shown, `[tof: ${caveat}]`] : shown);
      if (caveat) throw new Error(caveat);
      const searched = isWholeFile ? `the ${lines.count} lines` : `lines ${span.from + 1}-${span.to}`;
      return { text: `No match for ${JSON.stringify(focus)} in ${searched} of ${path}.` };
    }
    const outline = mode === "signatures" ? await withSyntax(path, text, (root) => signaturesOf(root, text, span)) : [];
    if (outline?.length) return partial(outline);
    const note = mode === "signatures" ? [outline ? NO_DECLARATIONS : NO_PARSER] : [];
    if (start_line || end_line || lines.count > MAX_SHOWN_LINES)
      return wholeView(call, source, withTraits([...note, ...numberedLines(lines, span)]));

    const texts = linesOf(text);
    const imports = await withSyntax(path, text, (root) => importGroupsOf(root, texts));
    const abridged = fullLines(texts, imports, droppableLicence(path, texts));
    return partial([...note, ...abridged], [...note, ...fullLines(texts)]);
  },
});

const lengthOf = (lines: readonly string[]): number => lines.reduce((sum, line) => sum + line.length + 1, 0);

function spanOf({ count }: Lines, first = 1, last = Number.POSITIVE_INFINITY): Span {
  if (last < first) throw new Error(`end_line ${last} is before start_line ${first}.`);
  if (first > count) throw new Error(`start_line is ${first}, and the file ends at line ${count}.`);
  return { from: first - 1, to: Math.min(last, count) };
}

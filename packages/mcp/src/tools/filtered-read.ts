import { dirname, resolve } from "node:path";
import * as z from "zod/mini";
import { settingsAt } from "../answer/settings.ts";
import { joinLines, partialView, wholeView } from "../answer/view.ts";
import { fullLines, importGroupsOf } from "../read/full.ts";
import { relevantLines } from "../read/relevant.ts";
import { signaturesOf } from "../read/signatures.ts";
import { withSyntax } from "../read/syntax.ts";
import { linesOf, numbered, readText } from "../read/text-file.ts";
import { defineTool, optionalText, READS } from "../tool.ts";

const NO_PARSER = "[tof: signatures are for TypeScript, JavaScript, Python, Rust and Go; this is the full file]";
const NO_DECLARATIONS = "[tof: no declarations were found; this is the full file]";

export const filteredRead = defineTool({
  name: "filtered_read",
  description:
    "Read a file, with line numbers. full: without licence and blank runs, imports joined. signatures: an outline of TS, JS, Python, Rust or Go. relevant: 10 lines around each match of focus.",
  input: {
    path: z.string().check(z.minLength(1)),
    mode: z.optional(z.enum(["full", "signatures", "relevant"])),
    focus: optionalText,
  },
  annotations: READS,
  async run({ focus, mode = focus ? "relevant" : "full", ...input }, call) {
    const path = resolve(input.path);
    const cwd = dirname(path);
    const { text, encoding } = readText(path, settingsAt(call.host, cwd).config.maxInputBytes);
    const lines = linesOf(text);
    const source = { raw: text, cwd };
    const traits = [encoding, text.includes("\r\n") && "CRLF line ends"].filter(Boolean);
    const withTraits = (shown: readonly string[]): string =>
      joinLines(traits.length > 0 && `[tof: ${traits.join(", ")}]`, shown.join("\n"));
    const partial = (shown: readonly string[]) =>
      partialView(call, source, withTraits(shown), withTraits(lines.map(numbered)));
    if (lines.length === 0) return { text: "[tof: the file is empty]" };

    if (mode === "relevant") {
      if (!focus) throw new Error("The mode relevant needs focus: the text to look for.");
      const shown = relevantLines(lines, focus);
      return shown.length > 0
        ? partial(shown)
        : { text: `No match for ${JSON.stringify(focus)} in the ${lines.length} lines of ${path}.` };
    }
    const parsed = await withSyntax(path, text, (root) => {
      const outline = mode === "signatures" ? signaturesOf(root, text) : [];
      return { outline, imports: outline.length > 0 ? [] : importGroupsOf(root, lines) };
    });
    if (parsed?.outline.length) return partial(parsed.outline);
    const { shown, isAbridged } = fullLines(path, lines, parsed?.imports ?? []);
    if (mode === "signatures") shown.unshift(parsed ? NO_DECLARATIONS : NO_PARSER);
    return isAbridged ? partial(shown) : wholeView(call, source, withTraits(shown));
  },
});

import type { Lines } from "../../lines/lines.ts";
import { cut } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";

const REASON = "scripts, styles and presentational attributes";

const PAGE = /<(?:!doctype html|html|head|body)\b/i;
/** A comment, or a start tag with its name in group 1. */
const TAG = /<!--|<([a-z][\w-]{0,40})(?=[\s>])[^<>]*>/gi;
const PRESENTATIONAL =
  /(?<=\S) (?:class|style|width|height|align|srcset|sizes|loading|decoding|integrity|nonce|crossorigin|tabindex|xmlns(?::\w{1,20})?|viewBox|d|points|transform|(?:fill|stroke|clip)(?:-[a-z]{1,20})?)="[^"\n]*"/g;
/** A script of this type is the page's data, and no program. */
const HOLDS_DATA = /\btype="[^"]{0,40}(?:json|template|importmap)/i;
const ASKS_FOR_THEM =
  /\b(?:script|style|class|css|svg|srcset|sizes|integrity|nonce|crossorigin|tabindex|width|height|loading|viewbox)/i;

/** Of a page that was fetched, the text, links and forms stay. HTML from anywhere else is a file's text. */
export const html: Profile = {
  name: "html",
  version: 2,
  level: "aggressive",
  cues: ["<html", "<HTML", "<head", "<body"],
  hint: PAGE,
  *claim({ lines, command, isUnclaimed }: ProfileInput): Iterable<Claim> {
    // A pattern can match any part of the markup, and a match is what the agent is after.
    const searches = command.searchPatterns.length > 0;
    if (searches || ASKS_FOR_THEM.test(command.text.replace(/https?:\/\/\S+/g, ""))) return;
    const byLine = new Map<number, number[]>();
    for (const [start, end] of noiseIn(lines.source)) {
      for (let line = lines.lineAt(start); line < lines.count && lines.start(line) < end; line++) {
        const span = partOfLine(lines, line, start, end);
        if (!byLine.has(line)) byLine.set(line, []);
        if (span[0] < span[1]) byLine.get(line)?.push(...span);
      }
    }
    for (const [line, spans] of byLine)
      if (isUnclaimed(line) && spans.length > 0) yield cut(line, spans, "detail", REASON);
  },
};

function partOfLine(lines: Lines, line: number, start: number, end: number): [number, number] {
  const isWhole = start <= lines.start(line) && end >= lines.start(line + 1);
  if (isWhole) return [lines.start(line), lines.start(line + 1)];
  return [Math.max(start, lines.textStart(line)), Math.min(end, lines.end(line))];
}

function* noiseIn(page: string): Iterable<[start: number, end: number]> {
  const tags = new RegExp(TAG);
  const skipTo = (end: RegExp): number => {
    end.lastIndex = tags.lastIndex;
    tags.lastIndex = end.exec(page)?.index ?? page.length;
    return tags.lastIndex;
  };
  tags.lastIndex = page.search(PAGE);
  for (let tag = tags.exec(page); tag; tag = tags.exec(page)) {
    for (const { 0: attribute, index } of tag[0].matchAll(PRESENTATIONAL)) {
      yield [tag.index + index, tag.index + index + attribute.length];
    }
    const [name, bodyStart] = [tag[1]?.toLowerCase(), tags.lastIndex];
    if (name === undefined) skipTo(/-->/g);
    if (name === "textarea") skipTo(/<\/textarea/gi);
    if (name !== "script" && name !== "style") continue;
    const bodyEnd = skipTo(name === "script" ? /<\/script/gi : /<\/style/gi);
    // Without its end tag, what follows may be another command's output.
    if (bodyEnd < page.length && !HOLDS_DATA.test(tag[0])) yield [bodyStart, bodyEnd];
  }
}

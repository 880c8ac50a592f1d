import type { Lines } from "../../lines/lines.ts";
import { pad } from "../../model/edits.ts";
import { type Claim, type Profile, type ProfileInput, report } from "../../model/profile.ts";
import { cutLine, runsOf, spansOf } from "../shapes.ts";

/** The location line of rustc, clippy and Ruff, and Biome's ruled heading. */
const LOCATION = /^ *--> \S+:\d+:\d+$|^\S.* ━{5,}$/;
const BODY = /^(?:\s|\d+ +[|+~-]|\.\.\.|(?:help|note): |$)/;
const ADVICE = /^ +(?:i|= note:|= help:) \S.{30}/;
const EMPTY_GUTTER = /^ +[|│]?$/;

/** Diagnostics that quote the code in a frame. Every word and every line of code stays; the empty ruling goes. */
export const codeFrames: Profile = {
  name: "code-frames",
  version: 1,
  level: "normal",
  cues: ["--> ", "━━━━━"],
  *claim({ lines, isUnclaimed }: ProfileInput): Iterable<Claim> {
    const firstGiven = new Map<string, number>();
    for (let from = 0; from < lines.count; from++) {
      if (!isUnclaimed(from) || !LOCATION.test(lines.text(from))) continue;
      let to = from + 1;
      while (to < lines.count && BODY.test(lines.text(to))) to++;
      const title = lines.text(from).includes("-->") ? Math.max(0, from - 1) : from;
      for (const run of runsOf({ from: title, to }, isUnclaimed)) yield report(run.from, run.to);
      const rule = spansOf(lines, from, /(?<! ) +━{5,}$/g);
      if (rule.length > 0) yield pad(from, rule);
      for (let line = from + 1; line < to; line++) {
        const text = lines.text(line);
        if (!isUnclaimed(line)) continue;
        if (EMPTY_GUTTER.test(text)) yield pad(line, [lines.start(line), lines.start(line + 1)]);
        if (!ADVICE.test(text) || !standsAlone(lines, line)) continue;
        const source = firstGiven.get(text);
        if (source === undefined) firstGiven.set(text, line);
        else yield { ...cutLine(lines, line, "formatting", "advice that was given above"), source };
      }
      from = to - 1;
    }
  },
};

/** Advice that goes on, or introduces a frame, is about this place and not about the rule. */
function standsAlone(lines: Lines, line: number): boolean {
  const next = lines.text(line + 1).trim() === "" ? lines.text(line + 2) : lines.text(line + 1);
  return !/^\s+\S|^\d/.test(next) || /^ +(?:i|= note:|= help:) /.test(next);
}

import type { Lines } from "../../lines/lines.ts";

const FRAME = /^\s+(?:at \S|\.\.\. \d+ (?:more|common frames omitted)$)/;
/** Python's, below which stand its source and the carets under that. */
const FRAME_WITH_BODY = /^\s+File "/;

/** 1 for each line of a stack frame that an earlier trace has to the byte. In a log, the first of them is enough. */
export function findRepeatedFrames(lines: Lines): Uint8Array {
  const isRepeated = new Uint8Array(lines.count);
  const seen = new Set<string>();
  for (let from = 0, to = 1; from < lines.count; from = to++) {
    const text = lines.text(from);
    const hasBody = FRAME_WITH_BODY.test(text);
    if (!hasBody && !FRAME.test(text)) continue;
    let frame = text;
    while (hasBody && lines.indent(to) > lines.indent(from)) frame += `\n${lines.text(to++)}`;
    if (seen.has(frame)) isRepeated.fill(1, from, to);
    seen.add(frame);
  }
  return isRepeated;
}

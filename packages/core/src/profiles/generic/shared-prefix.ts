import type { Lines } from "../../lines/lines.ts";
import type { Hoist } from "../../model/edits.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { reportsTrouble } from "../../model/text.ts";
import { estimateTokens } from "../../model/tokens.ts";
import { all, runsOf } from "../shapes.ts";

const MIN_LINES = 4;
const MIN_PREFIX_LENGTH = 16;
const MIN_PREFIX_TOKENS = 5;
/** Joining a line again is work for the reader, which a small gain does not pay for. */
const MIN_GAIN = 24;
/** How many lines ahead the choice between a longer prefix and a longer group looks. */
const LOOKAHEAD = 64;

/** Up to the end of a folder, a label or a bracketed name. Never within a time, a number or a sentence. */
const WHOLE_FIELDS = /^.*(?:(?<!\d[a-z]{0,2})[A-Za-z_]{2}\d?[/\\]|[A-Za-z)\]]: |::|\w ?\] | [-|>›] )/s;

/** A heading that opens a quotation leaves each line below with a stray closing quote. */
const OPEN_QUOTE = /(?:^|\s)["'][^"']{0,300}$/;

/** What adjacent lines begin with, whatever printed them: nested paths, a logger's name, a package's id. */
export const sharedPrefix: Profile = {
  name: "shared-prefix",
  version: 1,
  level: "normal",
  *claim({ lines, isFree }: ProfileInput): Iterable<Claim> {
    const isPlain = (line: number): boolean =>
      isFree(line) && lines.end(line) - lines.start(line) > MIN_PREFIX_LENGTH && lines.prefix(line) === "";
    for (const run of runsOf(all(lines), isPlain)) {
      for (let from = run.from; from + MIN_LINES <= run.to; ) {
        const group = bestGroupAt(lines, from, run.to);
        if (group) yield group;
        from = group?.to ?? from + 1;
      }
    }
  },
};

function bestGroupAt(lines: Lines, from: number, limit: number): Hoist | undefined {
  let prefix = lines.whole(from).slice(0, -1).slice(0, 300);
  const holds = (line: number): boolean =>
    lines.startsWith(line, prefix) && lines.end(line) - lines.start(line) > prefix.length;
  let best = { prefix: "", to: from, gain: MIN_GAIN };
  for (let to = from + 2; to <= Math.min(limit, from + LOOKAHEAD); to++) {
    if (to === from + 2 || !holds(to - 1)) prefix = sharedFields(prefix, lines.whole(to - 1));
    if (prefix === "") break;
    const tokens = to - from < MIN_LINES ? 0 : estimateTokens(prefix);
    const gain = (to - from - 1) * (tokens - 1);
    if (tokens >= MIN_PREFIX_TOKENS && gain > best.gain) best = { prefix, to, gain };
  }
  // An error's own words stay on its line.
  if (best.prefix === "" || reportsTrouble(best.prefix)) return undefined;
  prefix = best.prefix;
  while (best.to < limit && holds(best.to)) best.to++;
  return { kind: "hoist", from, to: best.to, prefix, style: "indented" };
}

function sharedFields(a: string, b: string): string {
  let length = 0;
  while (length < Math.min(a.length, b.length - 1) && a[length] === b[length]) length++;
  const fields = length < MIN_PREFIX_LENGTH ? "" : (WHOLE_FIELDS.exec(a.slice(0, length))?.[0] ?? "");
  return fields.trim().length < MIN_PREFIX_LENGTH || OPEN_QUOTE.test(fields) ? "" : fields;
}

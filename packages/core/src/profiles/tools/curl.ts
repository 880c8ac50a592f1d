import type { Lines } from "../../lines/lines.ts";
import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { reportsTrouble } from "../../model/text.ts";
import { compact, parses } from "../logs/json.ts";
import { anyOf, cutLine } from "../shapes.ts";

const DATA_COUNT = /^[{}] \[\d+ bytes data\]$/;

/** What comes before the request. An alert is no such line. */
const HANDSHAKE = anyOf(
  /\* (?:TLSv[\d.]+|\(\d+\)) \((?:IN|OUT)\), TLS (?:handshake|change cipher|header|app data), /,
  /\* +CA(?:file|path): /,
  /\* ALPN[:,] (?:curl )?offer/,
  /\* +Certificate level \d+: Public key type /,
  // HTTP/2 lists the request's headers once more.
  /\* (?:h2h3|h2|\[HTTP\/[23]\] \[\d+\]) \[.*\]$/,
  /\* (?:Using Stream ID: |\[HTTP\/[23]\] \[\d+\] OPENED stream for )/,
);
const SESSION_TICKET = /^\* (?:TLSv[\d.]+ \(IN\), TLS handshake, Newsession Ticket|old SSL session ID is stale)/;

const STATUS_LINE = /^< HTTP\/[\d.]+ \d/;
const NEW_CONNECTION = /\* +Trying \S+\.\.\.$/;

/** The handshake that `curl -v` reports, where a response followed it. The address, certificate and headers stay. */
export const curl: Profile = {
  name: "curl",
  version: 1,
  level: "normal",
  cues: ["< HTTP/"],
  *claim({ lines, isUnclaimed }: ProfileInput): Iterable<Claim> {
    let steps: number[] = [];
    let isAnswered = false;
    for (let line = 0; line < lines.count; line++) {
      const text = lines.text(line);
      // The meter may stand in front, on the same line.
      if (NEW_CONNECTION.test(text.slice(-200))) [steps, isAnswered] = [[], false];
      isAnswered ||= STATUS_LINE.test(text);
      if (isUnclaimed(line) && isStep(text)) steps.push(line);
      for (const step of isAnswered ? steps.splice(0) : [])
        yield cutLine(lines, step, "progress", "the handshake's steps and byte counts");
      if (isAnswered && /^[[{]$/.test(text)) yield* compactSplitBody(lines, line, isUnclaimed);
    }
  },
};

const isStep = (text: string): boolean =>
  [DATA_COUNT, HANDSHAKE, SESSION_TICKET].some((pattern) => pattern.test(text)) && !reportsTrouble(text);

/** The meter's last row and curl's last words, which land wherever the body's buffer ended. */
const INTERRUPTION = /(?:\r100 [^\n]{1,100}\n)?\* (?:Closing connection|Connection #\d+ to host )[^\n]{0,300}\n/;
const BODY_END = /^[\]}]$/;
const MAX_SPLIT_LINES = 3;

/** The `json` profile takes a body that is whole. In one that curl has split, the lines at the split stay as they are. */
function* compactSplitBody(lines: Lines, from: number, isUnclaimed: (line: number) => boolean): Iterable<Claim> {
  const atMargin: number[] = [];
  let last = from + 1;
  for (; last < lines.count && !BODY_END.test(lines.whole(last)); last++) {
    if (lines.indent(last) <= 0 && atMargin.push(last) > MAX_SPLIT_LINES) return;
  }
  const [first] = atMargin;
  if (first === undefined || last === lines.count) return;
  if (!parses(lines.source.slice(lines.start(from), lines.end(last)).replace(INTERRUPTION, ""))) return;
  const isAtSplit = (line: number): boolean => line >= first - 1 && line < first + MAX_SPLIT_LINES;
  yield* compact(lines, { from, to: last + 1 }, (line) => isUnclaimed(line) && !isAtSplit(line));
}

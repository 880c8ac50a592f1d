import { Transform } from "node:stream";

/** Several times the longest command. It also bounds what any nesting can cost to parse. */
export const MAX_REQUEST_BYTES = 1024 * 1024;

const NEWLINE = 10;
/** Clients write the id before the parameters or after them, so it is within this much of either end. */
const END_BYTES = 1000;
const LEADING_ID = /^[^{]{0,9}\{[^{]*?"id" ?: ?(-?\d+|"[^"\\]*")/;
const TRAILING_ID = /"id" ?: ?(-?\d+|"[^"\\]*")[^{}]{0,200}\}\s{0,9}$/;

/**
 * Passes on whole lines. One that is too long is dropped as it arrives, where the SDK would close the connection.
 * @param onRefused Gets the size of such a request, and its id if one is found.
 */
export function limitRequests(onRefused: (bytes: number, id: string | number | undefined) => void): Transform {
  let parts: Buffer[] = [];
  let bytes = 0;
  const add = (part: Buffer): void => {
    parts.push(part);
    bytes += part.length;
    if (bytes <= MAX_REQUEST_BYTES) return;
    const line = Buffer.concat(parts);
    parts = [line.subarray(0, END_BYTES), line.subarray(-END_BYTES)];
  };
  const endLine = (output: Transform): void => {
    if (bytes <= MAX_REQUEST_BYTES) output.push(Buffer.concat(parts));
    else onRefused(bytes, idIn(parts.map(String)));
    parts = [];
    bytes = 0;
  };
  return new Transform({
    transform(chunk: Buffer, _, done) {
      for (let from = 0; from < chunk.length; ) {
        const to = chunk.indexOf(NEWLINE, from) + 1 || chunk.length;
        add(chunk.subarray(from, to));
        if (chunk[to - 1] === NEWLINE) endLine(this);
        from = to;
      }
      done();
    },
  });
}

function idIn([start = "", end = ""]: readonly string[]): string | number | undefined {
  const id = (LEADING_ID.exec(start) ?? TRAILING_ID.exec(end))?.[1];
  return id && (id.startsWith('"') ? id.slice(1, -1) : Number(id));
}

/** A row this long holds images or whole files. Parsing it would take several times its size in memory. */
export const MAX_LINE_MIB = 24;
const MAX_LINE_BYTES = MAX_LINE_MIB * 1024 * 1024;

const LINE_FEED = 10;

/** The lines of each chunk, with `undefined` for one that is too long to hold. `readline` would hold any. */
export async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncIterable<(string | undefined)[]> {
  let parts: Buffer[] = [];
  let bytes = 0;
  const add = (part: Buffer): void => {
    bytes += part.length;
    if (bytes > MAX_LINE_BYTES) parts = [];
    else parts.push(part);
  };
  const finish = (): string | undefined => {
    const line =
      bytes > MAX_LINE_BYTES ? undefined : (parts.length === 1 ? parts[0] : Buffer.concat(parts))?.toString();
    [parts, bytes] = [[], 0];
    return line;
  };
  for await (const chunk of chunks) {
    const lines: (string | undefined)[] = [];
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
      add(chunk.subarray(start, end));
      lines.push(finish());
      start = end + 1;
    }
    if (start < chunk.length) add(chunk.subarray(start));
    yield lines;
  }
  if (bytes > 0) yield [finish()];
}

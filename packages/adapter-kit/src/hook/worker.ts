import type { Readable, Writable } from "node:stream";
import { messageOf } from "@tof/pipeline";

/** Well above a result of the largest size that tof filters. */
export const MAX_REQUEST_BYTES = 32 * 1024 * 1024;

const NEWLINE = 0x0a;

/**
 * A worker's whole life: a JSON request a line in, and for each a line out, `{id, answer}` or `{id, error}`.
 * It ends with its input, and so with the runtime that holds the pipe, however that ends.
 */
export async function serveRequests(
  answer: (request: unknown) => object,
  input: Readable = process.stdin,
  output: Writable = process.stdout,
): Promise<void> {
  output.on("error", () => input.destroy());
  for await (const line of linesOf(input)) output.write(`${JSON.stringify(replyTo(line, answer))}\n`);
}

function replyTo(line: string | undefined, answer: (request: unknown) => object): object {
  if (line === undefined) return { error: `a request may have at most ${MAX_REQUEST_BYTES} bytes` };
  let id: number | undefined;
  try {
    const request = JSON.parse(line);
    if (typeof request?.id === "number") id = request.id;
    return { id, answer: answer(request) };
  } catch (error) {
    return { id, error: messageOf(error) };
  }
}

/** `undefined` stands for a line over the limit, which is not kept. */
async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<string | undefined> {
  let pieces: Buffer[] = [];
  let size = 0;
  const take = (piece: Buffer): void => {
    size += piece.length;
    if (size > MAX_REQUEST_BYTES) pieces = [];
    else pieces.push(piece);
  };
  for await (const chunk of input) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      take(chunk.subarray(start, end));
      yield size > MAX_REQUEST_BYTES ? undefined : Buffer.concat(pieces).toString();
      [pieces, size, start] = [[], 0, end + 1];
    }
    take(chunk.subarray(start));
  }
}

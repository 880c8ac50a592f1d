import { hasMoreValuesThan } from "./json-bytes.ts";

const MAX_FRAME_MIB = 32;
const MAX_FRAME_BYTES = MAX_FRAME_MIB * 1024 * 1024;
const MAX_FRAME_VALUES = 200_000;
const NEWLINE = 0x0a;

/** A whole line with its line end, or a part of one that is too long to hold. Together they are the exact input. */
export interface Piece {
  bytes: Buffer;
  line: number;
  /** The limit that the line is over. Such a line must not be parsed. */
  overLimit: string | undefined;
  endsLine: boolean;
}

/** Splits a byte stream at line feeds, and yields what each chunk completes. */
export async function* splitFrames(chunks: AsyncIterable<Buffer>): AsyncGenerator<Piece[]> {
  const held: Buffer[] = [];
  let length = 0;
  let line = 1;
  const release = (endsLine: boolean): Piece[] => {
    const isOversized = length > MAX_FRAME_BYTES;
    const parts = isOversized || held.length === 1 ? held.splice(0) : [Buffer.concat(held.splice(0))];
    return parts.map((bytes, at) => ({
      bytes,
      line,
      overLimit: isOversized ? `${MAX_FRAME_MIB} MiB` : valueLimitOf(bytes),
      endsLine: endsLine && at === parts.length - 1,
    }));
  };
  for await (const chunk of chunks) {
    const pieces: Piece[][] = [];
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline + 1;
      held.push(chunk.subarray(start, end));
      length += (newline < 0 ? end : newline) - start;
      start = end;
      if (newline >= 0 || length > MAX_FRAME_BYTES) pieces.push(release(newline >= 0));
      if (newline >= 0) [line, length] = [line + 1, 0];
    }
    yield pieces.flat();
  }
  if (length > 0) {
    held.push(Buffer.alloc(0));
    yield release(true);
  }
}

const valueLimitOf = (frame: Buffer): string | undefined =>
  hasMoreValuesThan(frame, MAX_FRAME_VALUES) ? `${MAX_FRAME_VALUES.toLocaleString("en")} JSON values` : undefined;

/** A quick test, since a parse that fails is slow. */
export const mayHoldMessages = (line: string): boolean => /^[[{]/.test(line.trimStart());

/** A field of a parsed message, any step to which may be missing. */
export const valueAt = (message: unknown, path: readonly string[]): unknown =>
  path.reduce((value, key) => (value instanceof Object ? Reflect.get(value, key) : undefined), message);

/** The messages of one frame: JSON-RPC allows a batch. */
export const messagesIn = (frame: unknown): unknown[] => (Array.isArray(frame) ? frame : [frame]);

export const MAX_STREAM_BYTES = 256 * 1024;

const encoder = new TextEncoder();
// A byte order mark that the command printed is part of its output.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const EMPTY = new Uint8Array();

const isHighSurrogate = (code: number): boolean => (code & 0xfc00) === 0xd800;
const isContinuation = (byte = 0): boolean => (byte & 0xc0) === 0x80;

/** The newest `MAX_STREAM_BYTES` of a text, as valid UTF-8. Appending costs time for the new text only. */
export class BoundedText {
  truncated = false;
  private buffer = EMPTY;
  private start = 0;
  private end = 0;
  /** The first half of a surrogate pair, whose second half is due in the next delta. */
  private half = "";

  get bytes(): number {
    return this.end - this.start;
  }

  get text(): string {
    return decoder.decode(this.buffer.subarray(this.start, this.end));
  }

  append(delta: string): this {
    const text = this.half + delta;
    const whole = isHighSurrogate(text.charCodeAt(text.length - 1)) ? text.length - 1 : text.length;
    this.half = whole < text.length ? String.fromCharCode(text.charCodeAt(whole)) : "";
    // One unit more than can fit, so that the cut below removes a pair that this one has split.
    this.add(encoder.encode(text.slice(Math.max(0, whole - MAX_STREAM_BYTES - 1), whole)));
    if (this.bytes > MAX_STREAM_BYTES) {
      this.truncated = true;
      this.start = this.end - MAX_STREAM_BYTES;
      while (isContinuation(this.buffer[this.start])) this.start++;
    }
    return this;
  }

  /** The text as it stands if no more comes: a half that is still waiting shows as U+FFFD. */
  closed(): BoundedText {
    if (!this.half) return this;
    const copy = new BoundedText().append(`${this.text}\ufffd`);
    copy.truncated ||= this.truncated;
    return copy;
  }

  private add(bytes: Uint8Array<ArrayBuffer>): void {
    if (this.end === 0) this.buffer = bytes;
    else {
      if (this.end + bytes.length > this.buffer.length) this.makeRoom(bytes.length);
      this.buffer.set(bytes, this.end);
    }
    this.end += bytes.length;
  }

  /** Leaves as much room again as the text takes, so that each byte is moved a constant number of times. */
  private makeRoom(extra: number): void {
    const size = 2 * this.bytes + extra;
    const target = size <= this.buffer.length ? this.buffer : new Uint8Array(size);
    target.set(this.buffer.subarray(this.start, this.end));
    [this.buffer, this.start, this.end] = [target, 0, this.bytes];
  }
}

/** What a program has printed on one stream. */
export class Output {
  private readonly chunks: Buffer[] = [];
  /** The latest bytes, since the mark may arrive in two parts. */
  private tail = "";
  private readonly ending: RegExp | undefined;
  /** The number after the mark, once that has come. */
  markedCode: number | undefined;

  /** @param endMark Printed with an exit code after all output. */
  constructor(private readonly endMark?: string) {
    this.ending = endMark ? new RegExp(`${endMark}(\\d+)\n`) : undefined;
  }

  add(chunk: Buffer): void {
    this.chunks.push(chunk);
    if (!this.endMark) return;
    this.tail = this.tail.slice(-2 * this.endMark.length) + chunk.toString("latin1");
    const code = this.ending?.exec(this.tail)?.[1];
    if (code) this.markedCode = Number(code);
  }

  get text(): string {
    const text = Buffer.concat(this.chunks).toString();
    return this.endMark && this.markedCode !== undefined ? text.slice(0, text.lastIndexOf(this.endMark)) : text;
  }
}

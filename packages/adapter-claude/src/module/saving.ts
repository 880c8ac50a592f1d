const encoder = new TextEncoder();
const bytesIn = (texts: readonly string[]): number => texts.reduce((sum, text) => sum + encoder.encode(text).length, 0);

/** One conversation's saving, for the status line. */
export class Saving {
  private without = 0;
  private read = 0;

  /** @param without What the model would have read without tof: nothing, where an original was fetched or put back. */
  add(without: readonly string[], read: readonly string[]): void {
    this.without += bytesIn(without);
    this.read += bytesIn(read);
  }

  /** `undefined` while there is nothing to show. */
  get line(): string | undefined {
    const saved = this.without - this.read;
    if (saved <= 0) return undefined;
    const size = saved < 1e6 ? `${(saved / 1e3).toFixed(1)} kB` : `${(saved / 1e6).toFixed(1)} MB`;
    return `saved ${size}, ${Math.floor((100 * saved) / this.without)}% of this conversation's tool output`;
  }
}

import type { ResultAnswer } from "../protocol.ts";

/** The saving since Claude Code started or the conversation was cleared, for the line under the prompt. */
export class Saving {
  private without = 0;
  private read = 0;

  /** Whether the line has changed. */
  add({ without, read }: ResultAnswer["tokens"]): boolean {
    const before = this.line;
    this.without += without;
    this.read += read;
    return this.line !== before;
  }

  /** `undefined` while there is nothing to show. */
  get line(): string | undefined {
    const saved = this.without - this.read;
    if (saved <= 0) return undefined;
    const tokens = saved < 1000 ? String(saved) : `${(saved / 1000).toFixed(1)}k`;
    return `tof saved ~${tokens} tokens since this start (${Math.floor((100 * saved) / this.without)}% of results)`;
  }
}

import type { Dialect } from "../dialects/dialect.ts";
import type { Write } from "../read/reading.ts";
import { BoundedText } from "./bounded-text.ts";

type TerminalOutput = Dialect["terminalOutput"];

/** Where the text came from, which decides what may change it. */
type Source = "fallback" | "content" | "terminal" | "final";

/** One stream of one call: applies each kind of write. */
export class Stream {
  private text: BoundedText | undefined;
  private source: Source = "fallback";
  /** While the agent is unknown, `terminal_output` is read as snapshots, and here as deltas for a later mark. */
  private undecided: { asDeltas: BoundedText; chunks: number } | undefined;

  /** Absent until something is written. */
  read(terminalOutput: TerminalOutput): BoundedText | undefined {
    this.decide(terminalOutput);
    return this.text;
  }

  /** Whether the agent has given the whole output of a call that has ended. */
  get isFinal(): boolean {
    return this.source === "final";
  }

  /** Whether the text would be different if the unknown agent sent deltas. */
  get isAmbiguous(): boolean {
    return (this.undecided?.chunks ?? 0) > 1;
  }

  apply(write: Write, terminalOutput: TerminalOutput, hasEnded: boolean): void {
    this.decide(terminalOutput);
    if (this.source === "final" && write.kind !== "aggregate") return;
    switch (write.kind === "terminal" ? terminalOutput : write.kind) {
      case "delta":
        if (this.text && this.source !== "fallback") this.text.append(write.text);
        else this.replace(write, "terminal");
        this.source = "terminal";
        break;
      case "snapshot":
        this.replace(write, "terminal");
        break;
      case "content":
        if (this.source !== "terminal" || !this.text?.bytes) this.replace(write, "content");
        break;
      case "aggregate":
        this.replace(write, hasEnded ? "final" : "content");
        break;
      case "fallback":
        if (this.source === "fallback" || !this.text?.bytes) this.replace(write, "fallback");
        break;
      case undefined:
        this.applyBothWays(write);
    }
  }

  /** Version 2 can add to a call's `content` without sending it all again. */
  appendContent(text: string): void {
    if (this.source === "content") this.text?.append(text);
    else this.apply({ kind: "content", text }, undefined, false);
  }

  markTruncated(): void {
    if (this.source === "final") return;
    if (!this.text) this.replace({ kind: "delta", text: "" }, "terminal");
    for (const text of [this.text, this.undecided?.asDeltas]) if (text) text.truncated = true;
  }

  private applyBothWays(write: Write): void {
    const { asDeltas, chunks } = this.undecided ?? { asDeltas: new BoundedText(), chunks: 0 };
    this.replace(write, "terminal");
    this.undecided = { asDeltas: asDeltas.append(write.text), chunks: chunks + 1 };
  }

  private decide(terminalOutput: TerminalOutput): void {
    if (!this.undecided || !terminalOutput) return;
    if (terminalOutput === "delta") this.text = this.undecided.asDeltas;
    this.undecided = undefined;
  }

  private replace({ text, truncated = false }: Write, source: Source): void {
    this.text = new BoundedText().append(text);
    this.text.truncated ||= truncated;
    this.source = source;
    this.undecided = undefined;
  }
}

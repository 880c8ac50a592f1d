import type { Exit, TerminalNews } from "../read/terminals.ts";
import { BoundedText } from "./bounded-text.ts";

/** One of the protocol's own terminals: the client's in version 1, the agent's in version 2. */
export class Terminal {
  command: string | undefined;
  /** Absent until output is reported. */
  text: BoundedText | undefined;
  exit: Exit | undefined;
  /** Holds the first bytes of a character that the next chunk completes. */
  private decoder: InstanceType<typeof TextDecoder> | undefined;

  constructor(readonly key: string) {}

  /** False for a terminal that a call only names, as agents do that send their output in `_meta`. */
  get isReported(): boolean {
    return this.command !== undefined || this.text !== undefined || this.exit !== undefined;
  }

  get size(): number {
    return this.key.length + (this.command?.length ?? 0) + (this.text?.bytes ?? 0);
  }

  apply({ command, output, exit }: TerminalNews): void {
    this.command = command ?? this.command;
    if (output) {
      if (output.replaces) [this.text, this.decoder] = [undefined, undefined];
      this.text ??= new BoundedText();
      this.text.append(typeof output.data === "string" ? output.data : this.decode(output.data));
      this.text.truncated ||= output.truncated;
    }
    if (exit) {
      this.exit = { code: exit.code ?? this.exit?.code, wasSignalled: exit.wasSignalled || !!this.exit?.wasSignalled };
      if (this.decoder) this.text?.append(this.decoder.decode());
    }
  }

  private decode(bytes: Uint8Array): string {
    this.decoder ??= new TextDecoder("utf-8", { ignoreBOM: true });
    return this.decoder.decode(bytes, { stream: true });
  }
}

/** The output of a call's terminals, one after another. */
export function textOf(terminals: readonly Terminal[]): BoundedText | undefined {
  const texts = terminals.flatMap(({ text }) => text ?? []);
  if (texts.length <= 1) return texts[0];
  const joined = new BoundedText();
  for (const { text, truncated } of texts) joined.append(text).truncated ||= truncated;
  return joined;
}

/** Absent until all of a call's terminals have exited. The code is 0 only if each one's is. */
export function exitOf(terminals: readonly Terminal[]): Exit | undefined {
  const exits = terminals.flatMap(({ exit }) => exit ?? []);
  if (exits.length < terminals.length) return undefined;
  return (
    exits.find(({ code, wasSignalled }) => code || wasSignalled) ?? exits.find(({ code }) => code !== 0) ?? exits[0]
  );
}

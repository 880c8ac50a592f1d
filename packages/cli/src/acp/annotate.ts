import { type Agent, type ShellCall, ShellNormalizer } from "@tof/acp";
import { bestEffort } from "@tof/pipeline";
import { messagesIn, type Piece } from "./frames.ts";
import { watchOversized } from "./oversized.ts";
import { type Field, setFields } from "./set-fields.ts";

const CAPABILITY_PATH = ["params", "clientCapabilities", "_meta", "terminal_output"];
const RESULT_PATH = ["params", "update", "_meta", "tof/shell"];

/** A running call's text is always sent up to this size. */
const SMALL_TEXT_BYTES = 16 * 1024;
/** Above it, the text may be this many times the size of the frames since it was last sent. */
const MAX_GROWTH = 4;

type Change = Omit<Field, "message"> | undefined;

/** What the proxy does to the frames of one connection. */
export class Annotator {
  private readonly normalizer: ShellNormalizer;
  private readonly skip: (piece: Piece) => void;
  private readonly bytesSinceText = new WeakMap<ShellCall, number>();

  constructor(agent: Agent | undefined) {
    this.normalizer = new ShellNormalizer({ agent });
    this.skip = watchOversized(this.normalizer);
  }

  fromClient(piece: Piece): Buffer {
    return changed(piece, (message) => {
      const method = message instanceof Object && "method" in message ? message.method : undefined;
      if (method === "session/cancel") this.normalizer.push(message);
      return method === "initialize" ? { path: CAPABILITY_PATH, value: true } : undefined;
    });
  }

  fromAgent(piece: Piece): Buffer {
    if (piece.isOversized) this.skip(piece);
    return changed(piece, (message, bytes) => {
      const call = this.normalizer.push(message);
      return call && { path: RESULT_PATH, value: this.annotation(call, bytes) };
    });
  }

  /** With the whole text on every delta, 100,000 short lines would reach the client as over 20 GB. */
  private annotation(call: ShellCall, frameBytes: number): object {
    const summary = call.summary();
    const received = (this.bytesSinceText.get(call) ?? 0) + frameBytes;
    const allowance = Math.max(SMALL_TEXT_BYTES, MAX_GROWTH * received);
    const sendsText = summary.outcome !== "running" || summary.stdoutBytes + summary.stderrBytes <= allowance;
    this.bytesSinceText.set(call, sendsText ? 0 : received);
    return sendsText ? call.result() : { ...summary, textOmitted: true };
  }
}

/** A frame that cannot be read or changed, for whatever reason, goes on as it came. */
function changed({ bytes, isOversized }: Piece, change: (message: unknown, bytes: number) => Change): Buffer {
  const attempt = (): Buffer => {
    const fields = messagesIn(JSON.parse(bytes.toString())).flatMap((message, at, all) => {
      const field = change(message, bytes.length / all.length);
      return field ? { ...field, message: at } : [];
    });
    return fields.length > 0 ? setFields(bytes, fields) : bytes;
  };
  return isOversized ? bytes : (bestEffort(attempt) ?? bytes);
}

import { type Agent, type ShellCall, ShellNormalizer, type ShellResult } from "@tof/acp";
import { bestEffort } from "@tof/pipeline";
import { mayHoldMessages, messagesIn, type Piece, valueAt } from "./frames.ts";
import { watchOversized } from "./oversized.ts";
import { type Change, setFields } from "./set-fields.ts";
import { StandardFields } from "./standard-fields.ts";

const CAPABILITY_PATH = ["params", "clientCapabilities", "_meta", "terminal_output"];
const RESULT_PATH = ["params", "update", "_meta", "tof/shell"];

/** A running call's text is always sent up to this size. */
const SMALL_TEXT_BYTES = 16 * 1024;
/** Above it, the text may be this many times the size of the frames since it was last sent. */
const MAX_GROWTH = 4;
/** The most text that is added to the messages of one batch. */
const MAX_BATCH_TEXT_BYTES = 8 * 1024 * 1024;

/** What the proxy does to the frames of one connection. */
export class Annotator {
  private readonly normalizer: ShellNormalizer;
  private readonly skip: (piece: Piece) => void;
  private readonly bytesSinceText = new WeakMap<ShellCall, number>();
  private standardFields: StandardFields | undefined;
  private roomInFrame = 0;

  constructor(agent: Agent | undefined) {
    this.normalizer = new ShellNormalizer({ agent });
    this.skip = watchOversized(this.normalizer);
  }

  fromClient(piece: Piece): Buffer {
    return changed(piece, (message) => {
      const method = valueAt(message, ["method"]);
      // The client's answers hold the output and the exit of the terminals that it runs.
      if (method === "session/cancel" || method === undefined) this.normalizer.push(message);
      if (method !== "initialize") return [];
      this.standardFields = valueAt(message, CAPABILITY_PATH) === true ? undefined : new StandardFields();
      return [{ path: CAPABILITY_PATH, value: true }];
    });
  }

  fromAgent(piece: Piece): Buffer {
    if (piece.overLimit) this.skip(piece);
    this.roomInFrame = MAX_BATCH_TEXT_BYTES;
    return changed(piece, (message, bytes) => {
      const call = this.normalizer.push(message);
      const method = valueAt(message, ["method"]);
      if (method === "session/request_permission") return this.standardFields?.forPermission(message) ?? [];
      if (!call || method !== "session/update") return [];
      const result = this.resultIfDue(call, bytes);
      return [
        { path: RESULT_PATH, value: result ?? { ...call.summary(), textOmitted: true } },
        ...(this.standardFields?.forUpdate(message, call, result) ?? []),
      ];
    });
  }

  /** With the whole text on every delta, 100,000 short lines would reach the client as over 20 GB. */
  private resultIfDue(call: ShellCall, frameBytes: number): ShellResult | undefined {
    const { outcome, stdoutBytes, stderrBytes } = call.summary();
    const textBytes = stdoutBytes + stderrBytes;
    const received = (this.bytesSinceText.get(call) ?? 0) + frameBytes;
    const allowance = Math.max(SMALL_TEXT_BYTES, MAX_GROWTH * received);
    const isDue = this.roomInFrame > 0 && (outcome !== "running" || textBytes <= allowance);
    this.bytesSinceText.set(call, isDue ? 0 : received);
    if (!isDue) return undefined;
    const result = call.result();
    this.roomInFrame -= textBytes + (result.command?.length ?? 0);
    return result;
  }
}

/** A frame that cannot be read or changed, for whatever reason, goes on as it came. */
function changed({ bytes, overLimit }: Piece, changesTo: (message: unknown, bytes: number) => Change[]): Buffer {
  if (overLimit) return bytes;
  const attempt = (): Buffer => {
    const text = bytes.toString();
    const messages = mayHoldMessages(text) ? messagesIn(JSON.parse(text)) : [];
    const changes = messages.map((message) => changesTo(message, bytes.length / messages.length));
    return changes.some(({ length }) => length > 0) ? setFields(bytes, changes) : bytes;
  };
  return bestEffort(attempt) ?? bytes;
}

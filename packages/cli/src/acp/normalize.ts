import { createReadStream } from "node:fs";
import { type Agent, type ShellCall, ShellNormalizer } from "@tof/acp";
import { hasCode, messageOf } from "@tof/pipeline";
import { printError, write } from "../terminal/print.ts";
import { mayHoldMessages, messagesIn, splitFrames } from "./frames.ts";
import { watchOversized } from "./oversized.ts";
import { watchPauses } from "./pauses.ts";

export interface NormalizeOptions {
  agent?: Agent;
  summary?: boolean;
}

const WRITE_SIZE = 64 * 1024;
const MAX_MESSAGES = 100;

/** `tof acp normalize`. A bad line does not stop the rest. */
export async function normalizeFrames(file: string | undefined, { agent, summary }: NormalizeOptions): Promise<void> {
  let line = 0;
  const settled: ShellCall[] = [];
  let messages = 0;
  const warn = (message: string): void => {
    if (++messages <= MAX_MESSAGES) printError(message);
  };
  const refuse = (cause: string): void => {
    warn(`line ${line}: ${cause}`);
    process.exitCode = 1;
  };
  const normalizer = new ShellNormalizer({
    agent,
    onSettled: (call) => settled.push(call),
    onInvalid: refuse,
    onAmbiguous: ({ toolCallId }) =>
      warn(`${toolCallId}: the agent is unknown, so its chunks were read as snapshots; name it with --agent`),
  });
  const skip = watchOversized(normalizer);
  const printSettled = (): Promise<void> => printCalls(settled.splice(0), summary);
  let printing = Promise.resolve();
  // A live stream has no end to wait for, so what is complete is printed when it goes quiet.
  const chunks = watchPauses(read(file), (seconds) => {
    if (seconds > 1) return;
    normalizer.flush();
    printing = printSettled();
  });
  try {
    for await (const pieces of splitFrames(chunks)) {
      await printing;
      for (const piece of pieces) {
        line = piece.line;
        if (line === 1 && isUtf16(piece.bytes)) throw new Error("the input is UTF-16; save it as UTF-8");
        if (piece.overLimit) skip(piece);
        else for (const message of parseLine(piece.bytes, refuse, messages < MAX_MESSAGES)) normalizer.push(message);
        if (piece.overLimit && piece.endsLine) refuse(`the frame is over the limit of ${piece.overLimit}; skipped`);
      }
      await printSettled();
    }
  } finally {
    await printing;
    normalizer.end();
    await printSettled();
    if (messages > MAX_MESSAGES)
      printError(`${messages - MAX_MESSAGES} more messages are over the limit of ${MAX_MESSAGES}, and not shown`);
  }
}

async function* read(file: string | undefined): AsyncGenerator<Buffer> {
  try {
    yield* file === undefined ? process.stdin : createReadStream(file);
  } catch (error) {
    const cause = hasCode(error, "ENOENT") ? "there is no such file" : messageOf(error);
    throw new Error(`cannot read ${file ?? "standard input"}: ${cause}`);
  }
}

const isUtf16 = (bytes: Buffer): boolean => ["fffe", "feff"].includes(bytes.toString("hex", 0, 2));

function parseLine(bytes: Buffer, refuse: (cause: string) => void, wantsCause: boolean): unknown[] {
  // This also removes a byte order mark.
  const text = bytes.toString().trim();
  if (text === "") return [];
  if (!wantsCause && !mayHoldMessages(text)) {
    refuse("not a JSON-RPC message");
    return [];
  }
  try {
    return messagesIn(JSON.parse(text));
  } catch (error) {
    refuse(`not JSON (${messageOf(error)})`);
    return [];
  }
}

async function printCalls(calls: ShellCall[], summary = false): Promise<void> {
  let lines = "";
  for (const call of calls) {
    lines += `${JSON.stringify(summary ? call.summary() : call.result())}\n`;
    if (lines.length < WRITE_SIZE) continue;
    await write(lines);
    lines = "";
  }
  if (lines) await write(lines);
}

import { readSync, writeSync } from "node:fs";
import { createHost, type Host, hasCode } from "@tof/pipeline";
import { answerPayload } from "./answer.ts";
import type { Hook } from "./contract.ts";

const MAX_PAYLOAD_BYTES = 32 * 1024 * 1024;

/** A hook's whole process: a payload on stdin, at most one answer on stdout. Any fault means no answer. */
export function runHook<Native>(hook: Hook<Native>, overrides: Partial<Host> = {}): void {
  try {
    const payload = readPayload();
    if (payload === undefined) return;
    const answer = answerPayload(hook, JSON.parse(payload), { ...createHost(process.env), ...overrides });
    if (answer) writeAll(Buffer.from(JSON.stringify(answer)));
  } catch {
    // The runtime shows the model the original.
  }
}

/** An oversized payload is read to its end, so that the runtime's write succeeds, but is not kept. */
function readPayload(): string | undefined {
  const buffer = Buffer.allocUnsafe(64 * 1024);
  const chunks: Buffer[] = [];
  let total = 0;
  for (;;) {
    const size = retrying(() => readSync(0, buffer));
    if (size === 0) return total > MAX_PAYLOAD_BYTES ? undefined : Buffer.concat(chunks).toString();
    total += size;
    if (total <= MAX_PAYLOAD_BYTES) chunks.push(Buffer.from(buffer.subarray(0, size)));
  }
}

function writeAll(bytes: Buffer): void {
  for (let at = 0; at < bytes.length; ) at += retrying(() => writeSync(1, bytes, at));
}

/** A runtime may hand us a non-blocking pipe. */
function retrying(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (!hasCode(error, "EAGAIN")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

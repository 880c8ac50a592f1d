import { readSync, writeSync } from "node:fs";
import { createHost, type Host, hasCode } from "@tof/pipeline";
import { answerPayload } from "./answer.ts";
import type { Hook } from "./contract.ts";

const MAX_PAYLOAD_BYTES = 24 * 1024 * 1024;
const USUAL_BYTES = 256 * 1024;

/** A hook's whole process: a payload on stdin, at most one answer on stdout. Any fault means no answer. */
export function runHook<Native>(hook: Hook<Native>, overrides: Partial<Host> = {}): void {
  try {
    const payload = readPayload();
    if (payload === undefined) return;
    const waitedMs = (): number => Math.round(process.uptime() * 1000);
    const answer = answerPayload(hook, JSON.parse(payload), { ...createHost(process.env), waitedMs, ...overrides });
    if (answer) writeAll(Buffer.from(JSON.stringify(answer)));
  } catch {
    // The runtime shows the model the original.
  }
}

/** An oversized payload is read to its end, so that the runtime's write succeeds, but is not kept. */
function readPayload(): string | undefined {
  let buffer = Buffer.allocUnsafeSlow(USUAL_BYTES);
  for (let total = 0; ; ) {
    if (total === USUAL_BYTES) {
      // Memory that is never written to costs nothing, so one larger buffer serves every size.
      const start = buffer;
      buffer = Buffer.allocUnsafeSlow(MAX_PAYLOAD_BYTES + USUAL_BYTES);
      start.copy(buffer);
    }
    const room = buffer.subarray(Math.min(total, MAX_PAYLOAD_BYTES));
    const size = retrying(() => readSync(0, room));
    if (size === 0) return total > MAX_PAYLOAD_BYTES ? undefined : buffer.toString("utf8", 0, total);
    total += size;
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

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { pipeline } from "node:stream/promises";
import type { Agent } from "@tof/acp";
import { hasCode, messageOf } from "@tof/pipeline";
import { printError, write } from "../terminal/print.ts";
import { Annotator } from "./annotate.ts";
import { type Piece, splitFrames } from "./frames.ts";
import { watchPauses } from "./pauses.ts";

const FORWARDED_SIGNALS: readonly NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR2"];
const WRITE_SIZE = 64 * 1024;

/** As a shell reports them. */
const NOT_EXECUTABLE = 126;
const NOT_FOUND = 127;
const SIGNALLED = 128;

type Exit = [code: number | null, signal: NodeJS.Signals | null];

/** `tof acp proxy`: runs the agent between this process's standard streams, and ends as the agent does. */
export async function proxy(program: string, args: string[], agent: Agent | undefined): Promise<void> {
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
  forwardSignals(child);
  try {
    await once(child, "spawn");
  } catch (error) {
    const isMissing = hasCode(error, "ENOENT");
    printError(`cannot run ${program}: ${isMissing ? "there is no such program" : messageOf(error)}`);
    process.exitCode = isMissing ? NOT_FOUND : NOT_EXECUTABLE;
    return;
  }
  const exit = new Promise<Exit>((resolve) => child.once("exit", (...status) => resolve(status)));
  const annotator = new Annotator(agent);

  // An agent may stop reading at any time. Its exit status says whether that was a fault.
  pipeline(
    relay(process.stdin, (piece) => annotator.fromClient(piece)),
    child.stdin,
  ).catch(() => {});

  // A process that the agent left behind can hold its output open for ever.
  let pausesSinceExit = 0;
  const output = watchPauses(child.stdout, () => {
    if ((child.exitCode ?? child.signalCode) !== null && ++pausesSinceExit === 2) child.stdout.push(null);
  });
  for await (const bytes of relay(output, (piece) => annotator.fromAgent(piece))) await write(bytes);

  const [code, signal] = await exit;
  await new Promise((resolve) => process.stdout.write("", resolve));
  if (signal && (signal === "SIGKILL" || FORWARDED_SIGNALS.includes(signal))) process.kill(process.pid, signal);
  // The client's side may still be open.
  process.exit(signal ? SIGNALLED + constants.signals[signal] : code);
}

/** Reads on only when the last bytes have been taken, which is what passes back-pressure along. */
async function* relay(chunks: AsyncIterable<Buffer>, change: (piece: Piece) => Buffer): AsyncGenerator<Buffer> {
  for await (const pieces of splitFrames(chunks)) {
    const batch: Buffer[] = [];
    let size = 0;
    for (const piece of pieces) {
      const bytes = change(piece);
      batch.push(bytes);
      size += bytes.length;
      if (size < WRITE_SIZE && piece !== pieces.at(-1)) continue;
      yield Buffer.concat(batch.splice(0));
      size = 0;
    }
  }
}

function forwardSignals(child: ChildProcess): void {
  for (const signal of FORWARDED_SIGNALS) {
    const forward = (): boolean => child.kill(signal);
    process.on(signal, forward);
    child.once("exit", () => process.off(signal, forward));
  }
  // If the client goes away first, the agent must not be left running.
  process.once("exit", () => child.kill());
}

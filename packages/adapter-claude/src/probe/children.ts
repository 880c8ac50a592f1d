import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import type { Api } from "../module/api.ts";
import type { Launch } from "../module/runtime.ts";

const MAX_WRITE_BYTES = 4 * 1024 * 1024;

/** Child processes, as Claude Code gives them to a module. */
export class Children implements Omit<Api["process"], "hookEnv"> {
  private readonly held = new Map<string, { child: ChildProcessWithoutNullStreams; output: AsyncIterator<string> }>();

  constructor(private readonly env: NodeJS.ProcessEnv) {}

  /** Of the children that are held now. */
  get pids(): number[] {
    return [...this.held.keys()].map(Number);
  }

  open = async (launch: Launch): Promise<{ token: string }> => {
    const child = await this.start(launch);
    const token = String(child.pid);
    this.held.set(token, { child, output: child.stdout.setEncoding("utf8")[Symbol.asyncIterator]() });
    return { token };
  };

  send: Api["process"]["send"] = async ({ token, text }) => {
    if (Buffer.byteLength(text) > MAX_WRITE_BYTES) throw new Error("one write takes at most 4 MiB");
    this.held.get(token)?.child.stdin.write(text);
  };

  read: Api["process"]["read"] = async ({ token }) => {
    const piece = await this.held.get(token)?.output.next();
    return !piece || piece.done ? { exit: {} } : { stream: "stdout", text: piece.value };
  };

  close: Api["process"]["close"] = async ({ token }) => {
    this.held.get(token)?.child.kill("SIGKILL");
    this.held.delete(token);
  };

  run: Api["process"]["run"] = async (argv, { stdin, timeoutMs, ...launch }) => {
    const child = await this.start({ argv, ...launch }, timeoutMs);
    child.stdin.end(stdin);
    return { stdout: await text(child.stdout) };
  };

  closeAll(): void {
    for (const token of this.held.keys()) void this.close({ token });
  }

  private async start({ argv, cwd, env }: Launch, timeout?: number): Promise<ChildProcessWithoutNullStreams> {
    const [program = "", ...args] = argv;
    const child = spawn(program, args, { cwd, env: { ...this.env, ...env }, timeout, killSignal: "SIGKILL" });
    // A child that has died shows at the next read.
    child.stdin.on("error", () => undefined);
    child.stderr.resume();
    await once(child, "spawn");
    return child;
  }
}

/** A real Claude Code whose model answers only when it is told to, so that two sessions can take turns. */
import { spawn } from "node:child_process";
import { EventEmitter, on, once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { claudeEnv, headless } from "../../../packages/adapter-claude/test/driver.ts";
import type { Sandbox } from "../../../packages/testkit/src/index.ts";

interface Asked {
  /** When its first bytes came. */
  time: number;
  body: Buffer;
  response: ServerResponse;
}

export interface Lockstep {
  /** Has the model read a file. It gives the time from that answer to the next request, and that request. */
  read(path: string): Promise<{ milliseconds: number; request: Buffer }>;
  end(): Promise<void>;
}

function readEvents(id: number, path: string): string {
  const usage = { input_tokens: 10, output_tokens: 1 };
  const events = [
    { type: "message_start", message: { id: `msg_${id}`, type: "message", role: "assistant", content: [], usage } },
    {
      type: "content_block_start",
      index: 0,
      content_block: { type: "tool_use", id: `toolu_${id}`, name: "Read", input: {} },
    },
    {
      type: "content_block_delta",
      index: 0,
      delta: { type: "input_json_delta", partial_json: JSON.stringify({ file_path: path }) },
    },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: "tool_use" }, usage },
    { type: "message_stop" },
  ];
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
}

export async function startLockstep(box: Sandbox): Promise<Lockstep> {
  const events = new EventEmitter();
  const requests = on(events, "asked");
  const server = createServer(async (request, response) => {
    const time = performance.now();
    const body = await buffer(request);
    if (request.url?.startsWith("/v1/messages?")) events.emit("asked", { time, body, response });
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const { program, args, env } = headless(["Read"], { ...box.env, ...claudeEnv(box, { url }) }, {});
  const claude = spawn(program, args, { cwd: box.project, env, stdio: "ignore" });
  const closed = once(claude, "close");
  void closed.then(() => events.listenerCount("error") > 0 && events.emit("error", new Error("Claude Code has ended")));

  const nextRequest = async (): Promise<Asked> => (await requests.next()).value[0];
  let waiting = await nextRequest();
  let calls = 0;
  return {
    async read(path) {
      const started = performance.now();
      waiting.response.writeHead(200, { "content-type": "text/event-stream" }).end(readEvents(++calls, path));
      waiting = await nextRequest();
      return { milliseconds: waiting.time - started, request: waiting.body };
    },
    async end() {
      await requests.return?.();
      claude.kill("SIGKILL");
      await closed;
      server.close().closeAllConnections();
    },
  };
}

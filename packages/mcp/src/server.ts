import { randomUUID } from "node:crypto";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import {
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type ProgressToken,
  type ServerNotification,
} from "@modelcontextprotocol/sdk/types.js";
import { bestEffort, createHost, endSession } from "@tof/pipeline";
import { startCall } from "./call.ts";
import { callTool, listTools } from "./dispatch.ts";
import { limitRequests, MAX_REQUEST_BYTES } from "./limit-requests.ts";
import { followRoots } from "./roots.ts";

const INSTRUCTIONS = `Prefer these tools to your own, since they answer in fewer tokens and keep every error: smart_test for tests, smart_git for git, filtered_grep to search, filtered_read to read, smart_adb for Android, and filtered_shell for other commands.
A line that begins "[tof: " is a note on the answer, and no part of a file or an output. When you need what was left out, call recover_output with the handle in the last note; do not run the command again.`;

const MAX_RUNNING_CALLS = 128;

/**
 * Serves one client on standard input and output. Its commands and its originals end with it.
 * @param clientLimits The most bytes that a client shows of one answer, by the name that it gives itself.
 */
export async function serve(version: string, clientLimits: ReadonlyMap<string, number> = new Map()): Promise<void> {
  const host = createHost(process.env);
  const session = `mcp ${randomUUID()}`;
  const closing = new AbortController();
  const server = new Server({ name: "tof", version }, { capabilities: { tools: {} }, instructions: INSTRUCTIONS });
  const workingFolder = followRoots(server);
  let cwd: string | undefined;
  let running = 0;

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: listTools() }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    cwd = await workingFolder();
    if (running >= MAX_RUNNING_CALLS)
      throw new McpError(ErrorCode.InvalidRequest, `Nothing was run: the limit is ${MAX_RUNNING_CALLS} calls at once.`);
    const call = startCall({
      ...{ tool: params.name, host, session, cwd },
      clientLimit: clientLimits.get(server.getClientVersion()?.name ?? ""),
      signal: AbortSignal.any([signal, closing.signal]),
      progress: progressSender(params._meta?.progressToken, sendNotification),
    });
    running++;
    const { text, isError } = await callTool(params.arguments ?? {}, call).finally(() => running--);
    return { content: [{ type: "text", text }], isError };
  });

  process.stdin.on("close", () => closing.abort());
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => process.exit(0));
  process.on("exit", () => {
    // This asks the commands to end. The watchdog ends those that will not.
    closing.abort();
    bestEffort(() => endSession(host, session, cwd));
  });
  await server.connect(stdioTransport());
}

function stdioTransport(): StdioServerTransport {
  const requests = limitRequests((bytes, id) => {
    const message = `Nothing was run: the request has ${bytes} bytes, and the limit is ${MAX_REQUEST_BYTES}.`;
    void transport.send({ jsonrpc: "2.0", id, error: { code: ErrorCode.InvalidRequest, message } });
  });
  const transport = new StdioServerTransport(process.stdin.pipe(requests));
  return transport;
}

function progressSender(
  progressToken: ProgressToken | undefined,
  send: (notification: ServerNotification) => Promise<void>,
): (message: string) => void {
  let progress = 0;
  return (message) => {
    if (progressToken === undefined) return;
    send({ method: "notifications/progress", params: { progressToken, progress: ++progress, message } }).catch(
      () => {},
    );
  };
}

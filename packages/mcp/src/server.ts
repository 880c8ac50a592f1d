import { ProtocolError, ProtocolErrorCode, Server, type ServerContext } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { type AnswerLimit, startCall } from "./call.ts";
import { clientNameOf } from "./client.ts";
import { callTool, listTools } from "./dispatch.ts";
import { limitRequests, MAX_REQUEST_BYTES } from "./limit-requests.ts";
import { followRoots } from "./roots.ts";
import { Session } from "./session.ts";

const INSTRUCTIONS = `Prefer these tools to your own, since they answer in fewer tokens and keep every error: smart_test for tests, smart_git for git, filtered_grep to search, filtered_read to read, smart_adb for Android, and filtered_shell for other commands.
A line that begins "[tof: " is a note on the answer, and no part of a file or an output. When you need what was left out, call recover_output with the handle in the last note; do not run the command again.`;

const MAX_RUNNING_CALLS = 128;

/**
 * Serves one client on standard input and output, in whichever revision of the protocol it opens with. Its commands
 * and its originals end with it.
 *
 * @param clientLimits The most that a client shows of one answer, by the name that it gives itself.
 */
export function serve(version: string, clientLimits: ReadonlyMap<string, AnswerLimit> = new Map()): void {
  const session = new Session();
  const closing = new AbortController();
  let running = 0;

  const createServer = (isStateless: boolean): Server => {
    const server = new Server({ name: "tof", version }, { capabilities: { tools: {} }, instructions: INSTRUCTIONS });
    const workingFolder = followRoots(server, isStateless);
    server.setRequestHandler("tools/list", () => ({ tools: listTools() }));
    server.setRequestHandler("tools/call", async ({ params }, context) => {
      const cwd = await workingFolder(context);
      if (typeof cwd !== "string") return cwd;
      if (running >= MAX_RUNNING_CALLS) {
        const message = `Nothing was run: the limit is ${MAX_RUNNING_CALLS} calls at once.`;
        throw new ProtocolError(ProtocolErrorCode.InvalidRequest, message);
      }
      session.noteActivity(cwd);
      const call = startCall({
        tool: params.name,
        host: session.host,
        session: session.id,
        cwd,
        clientLimit: clientLimits.get(clientNameOf(server, context) ?? ""),
        signal: AbortSignal.any([context.mcpReq.signal, closing.signal]),
        progress: progressSender(context),
      });
      running++;
      const { text, isError } = await callTool(params.arguments ?? {}, call).finally(() => running--);
      return { content: [{ type: "text", text }], isError };
    });
    return server;
  };

  process.stdin.on("close", () => closing.abort());
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => process.exit(0));
  process.on("exit", () => {
    // This asks the commands to end. The watchdog ends those that will not.
    closing.abort();
    session.end();
  });
  serveStdio(({ era }) => createServer(era === "modern"), { transport: stdioTransport() });
}

function stdioTransport(): StdioServerTransport {
  const requests = limitRequests((bytes, id) => {
    const message = `Nothing was run: the request has ${bytes} bytes, and the limit is ${MAX_REQUEST_BYTES}.`;
    transport.send({ jsonrpc: "2.0", id, error: { code: ProtocolErrorCode.InvalidRequest, message } }).catch(() => {});
  });
  // At the end of its input, the SDK would drop the answers that are still to come.
  const transport = new StdioServerTransport(process.stdin.pipe(requests, { end: false }));
  return transport;
}

function progressSender({ mcpReq }: ServerContext): (message: string) => void {
  const progressToken = mcpReq._meta?.progressToken;
  let progress = 0;
  return (message) => {
    if (progressToken === undefined) return;
    const params = { progressToken, progress: ++progress, message };
    mcpReq.notify({ method: "notifications/progress", params }).catch(() => {});
  };
}

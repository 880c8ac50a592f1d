import { randomUUID } from "node:crypto";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { bestEffort, createHost, endSession } from "@tof/pipeline";
import { callTool, listTools } from "./dispatch.ts";

/** Serves one client on standard input and output. Its commands and its originals end with it. */
export async function serve(version: string): Promise<void> {
  const host = createHost(process.env);
  const session = `mcp ${randomUUID()}`;
  const closing = new AbortController();
  const server = new Server({ name: "tof", version }, { capabilities: { tools: {} } });

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: listTools() }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const progressToken = params._meta?.progressToken;
    let steps = 0;
    const progress = (message: string): void => {
      if (progressToken === undefined) return;
      sendNotification({
        method: "notifications/progress",
        params: { progressToken, progress: ++steps, message },
      }).catch(() => {});
    };
    const call = { tool: params.name, host, session, progress, signal: AbortSignal.any([signal, closing.signal]) };
    const { text, isError = false } = await callTool(params.arguments ?? {}, call);
    return { content: [{ type: "text", text }], isError };
  });

  process.stdin.on("close", () => closing.abort());
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => process.exit(0));
  process.on("exit", () => {
    closing.abort();
    bestEffort(() => endSession(host, session, process.cwd()));
  });
  await server.connect(new StdioServerTransport());
}

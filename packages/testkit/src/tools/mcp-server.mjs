// An MCP server on standard input and output. Its tool `log` answers with a noisy text and an image.
import { readFileSync } from "node:fs";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";

const ONE_PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const text = readFileSync(process.argv[2] ?? "", "utf8");

const server = new McpServer({ name: "shop", version: "1.0.0" });
server.registerTool("log", { description: "The shop's log", annotations: { readOnlyHint: true } }, async () => ({
  content: [
    { type: "text", text },
    { type: "image", data: ONE_PIXEL, mimeType: "image/png" },
  ],
}));
await server.connect(new StdioServerTransport());

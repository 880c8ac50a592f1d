/** An application with an MCP tool of its own. */
import { createSdkMcpServer, query, tool } from "@anthropic-ai/claude-agent-sdk";
import { withTof } from "@tof/agent/claude";

const text = `${"waiting for the database\n".repeat(400)}error: gave up\n`;
const logs = tool("logs", "The server's log", {}, async () => ({ content: [{ type: "text", text }] }));
const options = withTof({
  settingSources: [],
  permissionMode: "default",
  tools: ["Grep", "Read"],
  allowedTools: ["Grep", "Read", "mcp__own__logs"],
  mcpServers: { own: createSdkMcpServer({ name: "own", tools: [logs] }) },
  pathToClaudeCodeExecutable: process.env.CLAUDE_CODE_PATH,
});

for await (const { type } of query({ prompt: "go", options })) console.log(type);

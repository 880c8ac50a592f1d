/** An application with an MCP tool of its own, which gives a file's text. Its argument is more options, as JSON. */
import { readFileSync } from "node:fs";
import { createSdkMcpServer, query, tool } from "@anthropic-ai/claude-agent-sdk";
import { withTof } from "@tof/agent/claude";
import * as z from "zod";

const ask = tool("ask", "Asks the service", { topic: z.string() }, async ({ topic }) => ({
  content: [{ type: "text", text: readFileSync(`../answers/${topic}`, "utf8") }],
}));
const options = withTof({
  settingSources: [],
  permissionMode: "default",
  tools: ["Grep", "Read", "Bash", "Agent"],
  allowedTools: ["Grep", "Read", "Bash", "Agent", "mcp__own__ask"],
  mcpServers: { own: createSdkMcpServer({ name: "own", tools: [ask] }) },
  pathToClaudeCodeExecutable: process.env.CLAUDE_CODE_PATH,
  ...JSON.parse(process.argv[2] ?? "{}"),
});

for await (const { type } of query({ prompt: "go", options })) console.log(type);

// The Claude Agent SDK. It prints what the model reads, and needs ANTHROPIC_API_KEY.
import { query } from "@anthropic-ai/claude-agent-sdk";
import { withTof } from "@tof/agent/claude";

const options = withTof({
  settingSources: [],
  permissionMode: "default",
  allowedTools: ["Bash(yes:*)", "Bash(head:*)", "Grep"],
  // Only for an install without the SDK's own copy of Claude Code, such as this repository's.
  pathToClaudeCodeExecutable: process.env.CLAUDE_CODE_PATH,
});

for await (const message of query({ prompt: "Run: yes waiting for the database | head -n 400", options })) {
  if (message.type !== "user") continue;
  for (const block of message.message.content) if (block.type === "tool_result") console.log(block.content);
}

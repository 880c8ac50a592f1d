/** `npm run capture -- claude`: saves what the real Claude Code sends to a hook, and what its model then reads. */
import { capture, inTurn, type Step } from "@tof/testkit";
import { bash, recordPayloads, runClaude } from "./driver.ts";
import pins from "./runtime.json";

const STEPS: Record<string, Step> = {
  "test-run": bash("node --test --test-reporter=tap test/prices.test.js"),
  small: bash("echo hello; echo warning >&2"),
  "failure-behind-pipe": bash(
    "node --test --test-reporter=spec test/prices.test.js unfinished/coupons.test.js 2>&1 | tail -n 200",
  ),
  failure: bash("echo out; exit 3"),
  "exit-explained": bash("yes tick | head -n 300; grep absent package.json"),
  "cwd-reset": bash("cd /usr && yes tick | head -n 300"),
  background: bash("yes tick | head -n 300; node -e 'setTimeout(() => {}, 3000)'", { timeout: 1000 }),
  "saved-to-file": bash("yes 'waiting for the database' | head -n 2000"),
  "read-tool": { tool: "Read", input: { file_path: "package.json" } },
};

await capture("claude", async (box) => {
  const payloads = recordPayloads(box, ["SessionStart", "PostToolUse", "PostToolUseFailure", "SessionEnd"]);
  const { replies } = await runClaude(box, inTurn(...Object.values(STEPS)), ["Bash", "Read"]);
  return {
    version: pins["@anthropic-ai/claude-code"],
    names: ["session-start", ...Object.keys(STEPS), "session-end"],
    payloads: payloads(),
    replies: [undefined, ...replies],
  };
});

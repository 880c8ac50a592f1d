/** `npm run capture -- claude`: saves what the real Claude Code sends to a hook, and what its model then reads. */
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT, Sandbox, type Step } from "@tof/testkit";
import { bash, inTurn, recordPayloads, runClaude } from "./driver.ts";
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

const box = new Sandbox();
try {
  box.copyExample();
  const payloads = recordPayloads(box, ["SessionStart", "PostToolUse", "PostToolUseFailure", "SessionEnd"]);
  const { replies } = await runClaude(box, inTurn(...Object.values(STEPS)), ["Bash", "Read"]);
  const names = ["session-start", ...Object.keys(STEPS), "session-end"];
  if (payloads().length !== names.length)
    throw new Error(`expected ${names.length} payloads, got ${payloads().length}`);

  const folder = join(ROOT, "fixtures", "native", "claude");
  mkdirSync(folder, { recursive: true });
  for (const [at, payload] of payloads().entries()) {
    const fixture = { version: pins["@anthropic-ai/claude-code"], payload, modelRead: replies[at - 1]?.text };
    const json = JSON.stringify(fixture, null, 2)
      .replaceAll(box.home, "/home/dev")
      .replaceAll(box.root, "/home/dev")
      .replaceAll(box.root.replace(/\W/g, "-"), "-home-dev");
    writeFileSync(join(folder, `${names[at]}.json`), `${json}\n`);
  }
  console.log(`Captured ${names.length} payloads in fixtures/native/${basename(folder)}.`);
} finally {
  box.remove();
}

/** `npm run capture -- claude`: saves what the real Claude Code sends to a hook and to a module, and what its model then reads. */
import { join } from "node:path";
import { capture, inTurn, oneByOne, PayloadLog, type Sandbox, type Step, stockWarehouse } from "@tof/testkit";
import { bash, recordPayloads, runClaude, VERSIONS } from "./driver.ts";
import { KINDS, runEveryKind } from "./kinds.ts";
import { FOLDER_RULE, readDepots } from "./retire.ts";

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
  const version = "2.1.328";
  const { replies } = await runClaude(box, inTurn(...Object.values(STEPS)), ["Bash", "Read"], {}, { version });
  return {
    version,
    names: ["session-start", ...Object.keys(STEPS), "session-end"],
    payloads: payloads(),
    replies: [undefined, ...replies],
  };
});

function writeRecorder(box: Sandbox, source: string): void {
  box.write(".claude/skills/recorder/.claude-plugin/plugin.json", { name: "recorder", version: "1.0.0" });
  box.write(".claude/skills/recorder/hooks/hooks.json", { modules: ["./register.js"] });
  box.write(".claude/skills/recorder/hooks/register.js", source);
}

/** Adds a module that saves what tof's own uses: the event, the call in the live list, and a command's record. */
function recordResults(box: Sandbox): PayloadLog {
  const log = new PayloadLog(box);
  writeRecorder(
    box,
    `let record;
    export function register(on) {
      on("classic.PostToolUse", { tool_name: "Bash" }, ($, event, next) => {
        const { stdout, ...rest } = event.tool_response;
        record = rest;
        return next(event);
      });
      on("session.append", { door: "tool-result" }, async ($, event, next) => {
        const [row] = await $.session.messages({ last: 1 });
        await $.process.run(["sh", "-c", ${JSON.stringify(log.command)}], { stdin: JSON.stringify({ event, row, record }) });
        record = undefined;
        return next(event);
      });
    }`,
  );
  return log;
}

for (const version of VERSIONS) {
  await capture("claude", async (box) => {
    stockWarehouse(box);
    const log = recordResults(box);
    await runEveryKind(box, version);
    // The event holds the very text that the model reads.
    const payloads = log.read();
    const names = KINDS.map((kind) => `module-${kind}-${version}`);
    return { version, names, payloads, replies: [] };
  });
}

await capture("claude", async (box) => {
  const log = new PayloadLog(box);
  box.write(join(box.project, "depots/CLAUDE.md"), FOLDER_RULE);
  for (const depot of [0, 1, 2]) box.write(join(box.project, `depots/${depot}.txt`), `depot ${depot}\n`);
  writeRecorder(
    box,
    `export function register(on) {
      on("session.compact", async ($, event, next) => {
        const request = (await $.session.messages({ as: "api" })).slice(1);
        await $.process.run(["sh", "-c", ${JSON.stringify(log.command)}], { stdin: JSON.stringify({ event, request }) });
        return next(event);
      });
    }`,
  );
  await runClaude(box, oneByOne(...readDepots(0, 1), { ...bash("echo full"), contextTokens: 990_000 }), [
    "Bash",
    "Read",
  ]);
  return { version: "2.1.358", names: ["compaction-2.1.358"], payloads: log.read(), replies: [] };
});

import { fileURLToPath } from "node:url";
import { inTurn, oneByOne, PLATFORM, pinned, runAgent, startMessagesModel } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { handleIn, NOISE, SOURCE, tapRun } from "./samples.ts";

/** Runs a program that uses the real SDK, which starts the pinned Claude Code. */
async function runProgram(box, path, script, options = {}) {
  const model = await startMessagesModel(script);
  return runAgent(box, model, {
    program: process.execPath,
    args: [fileURLToPath(new URL(path, import.meta.url)), JSON.stringify(options)],
    env: {
      CLAUDE_CODE_PATH: pinned("claude", "@anthropic-ai", `claude-code-${PLATFORM}`, "claude"),
      CLAUDE_CODE_TMPDIR: box.temp,
      ANTHROPIC_BASE_URL: model.url,
      ANTHROPIC_API_KEY: "dummy-key",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_AUTOUPDATER: "1",
    },
  });
}

it("shortens a command's output in the example, and the model recovers it without a prompt", async () => {
  const bash = { tool: "Bash", input: { command: "yes waiting for the database | head -n 400" } };
  const recover = ({ text }) => ({ tool: "mcp__tof__recover", input: { handle: handleIn(text) } });
  const script = (replies) => (replies.length === 1 ? recover(replies[0]) : [bash][replies.length]);
  const { replies, printed } = await runProgram(sandbox(), "../examples/claude.mjs", script);
  expect(replies[0].text).toMatch(/×400.*mcp__tof__recover \d{15}/s);
  expect(replies[1].text).toContain("waiting for the database\n".repeat(400).trim());
  expect(printed).toContain("×400");
});

const ask = (topic) => ({ tool: "mcp__own__ask", input: { topic } });
const grep = (path) => ({ tool: "Grep", input: { pattern: "price", path, output_mode: "content", head_limit: 0 } });
const recoverStep = (text) => ({ tool: "mcp__tof__recover", input: { handle: handleIn(text) } });

/** Indented JSON of about this many characters. */
function ordersOf(characters) {
  const order = (at) => ({ id: 100_000 + at, customer: { name: `customer ${1000 + at}`, tags: ["a", "b"] } });
  const each = JSON.stringify([order(0)], null, 2).length - 2;
  return JSON.stringify(
    Array.from({ length: Math.floor(characters / each) }, (_, at) => order(at)),
    null,
    2,
  );
}

it("shortens a search and an MCP answer, but never one that Claude Code would cut to less", async () => {
  const box = sandbox();
  const file = box.write("../project/packages/shop/src/checkout/prices.ts", SOURCE.join("\n"));
  box.write("../project/vendor/shop/src/checkout/prices.ts", [...SOURCE, ...SOURCE.slice(0, 70)].join("\n"));
  // Just under the limits that tof assumes. They bear a marker, so that tof leaves them alone.
  const marked = (characters) => `price [tof: x] ${"y".repeat(84)}\n`.repeat(characters / 100);
  box.write("../project/marked", marked(19_000));
  const answers = {
    log: NOISE,
    long: NOISE.repeat(6),
    under: ordersOf(35_000),
    over: ordersOf(50_300),
    marked: marked(50_000),
  };
  for (const [topic, text] of Object.entries(answers)) box.write(`../answers/${topic}`, text);

  const steps = [grep("packages"), grep("vendor"), grep("marked"), ...Object.keys(answers).map(ask)];
  const script = inTurn(...steps, { tool: "Read", input: { file_path: file } });
  const { replies } = await runProgram(box, "claude-app.mjs", script);
  const [search, longSearch, markedSearch, log, long, under, over, markedAnswer, read] = replies.map(
    ({ text }) => text,
  );
  expect(SOURCE.filter((line) => !search.includes(line))).toEqual([]);
  expect(search.split("prices.ts").length).toBeLessThan(5);
  expect(log).toMatch(/×400.*error: gave up/s);
  expect(long).toMatch(/×400.*error: gave up.*mcp__tof__recover \d{15}/s);
  expect(under.length).toBeLessThan(0.8 * answers.under.length);
  expect([longSearch.length, over.length, long.length].filter((length) => length > 2400)).toEqual([]);
  expect(markedSearch.length).toBeGreaterThan(19_600);
  expect(markedAnswer.length).toBeGreaterThan(49_990);
  expect(read).not.toContain("[tof:");
});

it("gives a footer only to an agent that has the recovery tool, and opens it after a resume and in a fork", async () => {
  const box = sandbox();
  const run = tapRun(200);
  box.write("../project/run.js", `process.stdout.write(${JSON.stringify(run)})`);
  const bash = { tool: "Bash", input: { command: "node run.js" } };
  const agents = {
    runner: { description: "Runs tests", prompt: "Run.", tools: ["Bash"] },
    recoverer: { description: "Runs tests", prompt: "Run.", tools: ["Bash", "Agent", "mcp__tof__recover"] },
  };
  const runApp = (script, options) => runProgram(box, "claude-app.mjs", script, { agents, ...options });

  const limited = await runApp(inTurn(bash), { agent: "runner" });
  expect(limited.requests.join()).not.toContain("mcp__tof__recover");
  expect(limited.replies[0].text).toContain(run.trim());

  const delegate = (subagent_type) => ({
    tool: "Agent",
    input: { subagent_type, description: "Run", prompt: subagent_type, run_in_background: false },
  });
  const steps = {
    runner: inTurn(bash),
    recoverer: (replies) => [bash, replies[0] && recoverStep(replies[0].text)][replies.length],
  };
  const main = inTurn(bash, delegate("runner"), delegate("recoverer"));
  const first = await runApp(
    (replies, prompt) => (steps[/(?:runner|recoverer)$/.exec(prompt.trim())?.[0]] ?? main)(replies),
    { agent: "recoverer" },
  );
  const [shortened, ofRunner, , ofRecoverer, recovered] = first.replies.map(({ text }) => text);
  for (const text of [shortened, ofRecoverer]) expect(text).toMatch(/original: mcp__tof__recover \d{15}/);
  for (const text of [ofRunner, recovered]) expect(text).toContain(run.trim());

  const forked = await runApp(oneByOne(recoverStep(shortened)), { continue: true, forkSession: true });
  expect(forked.contexts.at(-1)[0].text).toBe(shortened);
  expect(forked.replies.at(-1).text).toContain(run.trim());
});

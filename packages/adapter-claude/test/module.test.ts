/** The installed module and its real worker, with a stand-in for Claude Code that can fail at any step. */
import { installedSandbox } from "@tof/testkit/vitest";
import { afterEach, describe, expect, it } from "vitest";
import { readOf, SAMPLES } from "../src/probe/samples.ts";
import { StandIn } from "../src/probe/stand-in.ts";

const started = [];
afterEach(() => {
  for (const claude of started.splice(0)) claude.children.closeAll();
});

async function start(box = installedSandbox("claude"), prepare = (_claude) => undefined) {
  const claude = new StandIn(box.path(".claude/skills/tof"), { session: "one", cwd: box.project, env: box.env });
  started.push(claude);
  prepare(claude);
  await claude.start();
  return claude;
}

const shown = async (claude, call) => (await claude.play(call)).content;
const noise = SAMPLES.commands;

/** Runs `act` once, just before or after the module's next call of `step`. */
function once(claude, step, when, act) {
  const real = claude.api.process[step];
  claude.api.process[step] = async (...args) => {
    claude.api.process[step] = real;
    if (when === "before") act();
    const result = await real(...args);
    if (when === "after") act();
    return result;
  };
}

/** The deadline passes as soon as the worker is stopped, so that no test waits for it. */
function stallable(claude) {
  const { after } = claude.api.clock;
  let pass = () => undefined;
  claude.api.clock.after = (milliseconds, then) => {
    pass = then;
    return after(milliseconds, then);
  };
  return () => setTimeout(() => pass(), 50);
}

describe.each(["SIGKILL", "SIGSTOP"])("a worker that gets %s", (signal) => {
  it.each([
    ["after", "open"],
    ["before", "send"],
    ["after", "send"],
    ["before", "read"],
    ["after", "read"],
  ])("%s the module's %s costs no text, and is replaced", async (when, step) => {
    const claude = await start();
    const passDeadline = stallable(claude);
    if (step === "open") {
      process.kill(claude.children.pids[0], "SIGKILL");
      await claude.play(noise);
    }
    let victim = 0;
    once(claude, step, when, () => {
      [victim] = claude.children.pids;
      process.kill(victim, signal);
      if (signal === "SIGSTOP") passDeadline();
    });
    // It may have answered before the signal came, and then the next result finds it gone.
    const results = [await shown(claude, noise)];
    if (results[0] !== noise.content) results.push(await shown(claude, noise));
    expect(results.at(-1)).toBe(noise.content);
    expect(await shown(claude, noise)).toMatch(/×200.*\nerror: this line must stay\n/);
    expect(claude.children.pids).toHaveLength(1);
    expect(claude.children.pids).not.toContain(victim);
  });
});

it.each([
  ["is not JSON", "ready\n"],
  ["is for another request", '{"id":0,"answer":{"texts":["wrong"]}}\n'],
  ["is an error", '{"id":2,"error":"no"}\n'],
])("passes the original where the answer %s", async (_, text) => {
  const claude = await start();
  claude.api.process.read = async () => ({ stream: "stdout", text });
  expect(await shown(claude, noise)).toBe(noise.content);
});

it("passes the original where Claude Code refuses to list the conversation", async () => {
  const claude = await start();
  for (const refusal of [async () => ({ deny: "no" }), () => Promise.reject(new Error("no"))]) {
    claude.api.session.messages = refusal;
    expect(await shown(claude, noise)).toBe(noise.content);
  }
});

it("gives each of many parallel results its own answer", async () => {
  const claude = await start();
  const agents = Array.from({ length: 20 }, (_, at) => `agent${at}`);
  const texts = await Promise.all(agents.map((agent) => shown(claude, { ...readOf(agent, 300), agent })));
  for (const [at, text] of texts.entries()) expect(text).toContain(`\nexport const agent${at}Rate299 = `);
  expect(claude.children.pids).toHaveLength(1);
});

it("sends a result over the pipe's limit in pieces, with no character split", async () => {
  const box = installedSandbox("claude");
  const claude = await start(box);
  const line = `${"🙂".repeat(500)}\n`;
  // One of the two has a pair at the end of the first piece.
  for (const start of ["a\n", "ab\n"]) {
    const content = start + line.repeat(2200);
    const [, handle] = /tof-recover (\d{15})/.exec(await shown(claude, { tool: "mcp__shop__log", input: {}, content }));
    expect(box.tof(["recover", handle]).stdout === content).toBe(true);
  }
});

it("passes a result over the worker's limit, and serves the next", async () => {
  const claude = await start();
  const content = "x\n".repeat(12_000_000);
  expect((await shown(claude, { ...noise, content })) === content).toBe(true);
  expect(await shown(claude, noise)).toContain("×200");
});

it("filters each text block, and leaves an image in its place", async () => {
  const claude = await start();
  const image = { type: "image", source: { type: "base64", data: "AAAA" } };
  const content = [{ type: "text", text: "short" }, image, { type: "text", text: noise.content }];
  expect(await shown(claude, { tool: "mcp__shop__log", input: {}, content })).toEqual([
    content[0],
    image,
    { type: "text", text: expect.stringContaining("×200") },
  ]);
});

it("finds the call of a result that many others have overtaken", async () => {
  const claude = await start();
  const { tool, input, content } = noise;
  const calls = Array.from({ length: 40 }, (_, at) => ({ toolUses: [{ tool_use_id: `parallel-${at}`, tool, input }] }));
  claude.rowsOf(undefined).push(...calls);
  const block = { type: "tool_result", tool_use_id: "parallel-0", content };
  const { message } = await claude.raise("session.append", { message: { content: [block] } });
  expect(message.content[0].content).toContain("×200");
});

it("takes a recovered original off the saving", async () => {
  const claude = await start();
  await claude.play(noise);
  const labels = async () => (await claude.raise("ui.render", { props: { modes: ["focus"] } })).props.modes;
  expect(await labels()).toEqual(["focus", expect.stringMatching(/^tof saved ~\S+ tokens since this start \(9\d% /)]);
  await claude.play({ ...noise, input: { command: "tof-recover 123456789012345" } });
  expect(await labels()).toEqual(["focus"]);
});

it("starts the worker with the Node on PATH once the recorded one is gone", async () => {
  const box = installedSandbox("claude");
  const module = ".claude/skills/tof/hooks/register.js";
  box.write(module, box.read(module).replace(JSON.stringify(process.execPath), '"/gone/node"'));
  expect(await shown(await start(box), noise)).toContain("×200");
});

it.each([
  ["this process", process.pid, false],
  ["the Claude Code that started this one", 1, true],
])("beside a module that filters in %s, knows whether to stand down", async (_, pid, filters) => {
  const claude = await start(undefined, ({ api }) => api.env.set("TOF_CLAUDE_MODULE", `${pid}:/elsewhere`));
  expect((await shown(claude, noise)) !== noise.content).toBe(filters);
});

it("leaves the results to the hook where the worker is of another version", async () => {
  const box = installedSandbox("claude");
  const module = ".claude/skills/tof/hooks/register.js";
  box.write(module, box.read(module).replace(/PROTOCOL_VERSION = \d+/, "PROTOCOL_VERSION = 0"));
  const claude = await start(box);
  expect(await claude.api.env.get("TOF_CLAUDE_MODULE")).toBeUndefined();
  expect(claude.children.pids).toEqual([]);
});

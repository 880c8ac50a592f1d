import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { Readable, Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { client, methods, ndJsonStream } from "@agentclientprotocol/sdk";
import { normalize } from "@tof/acp";
import { TOF_BIN } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it, onTestFinished } from "vitest";
import { DONE, delta, exit, frame, loadFrames, parseLines, toLines } from "../../acp/test/frames.ts";

/** With `cat` as the agent, a frame passes through the proxy in both directions. */
const echoed = (input) => sandbox().tof(["acp", "proxy", "--", "cat"], { input });
const annotationOf = ({ params }) => params.update?._meta?.["tof/shell"];

function start(script, box = sandbox()) {
  const child = spawn(process.execPath, [TOF_BIN, "acp", "proxy", "--", "sh", "-c", script], { env: box.env });
  onTestFinished(() => child.kill());
  return child;
}

it.each(["claude-denied", "codex-terminal-output", "gemini", "opencode-v1"])(
  "adds the result to %s, and no more",
  (name) => {
    const frames = loadFrames(`captured/${name}`);
    const { stdout } = echoed(toLines(frames));
    const annotations = parseLines(stdout).map(annotationOf);
    expect(annotations.map(Boolean)).toEqual(frames.map(({ params }) => Boolean(params.update?.toolCallId)));
    const last = new Map(annotations.filter(Boolean).map((result) => [result.toolCallId, result]));
    expect([...last.values()]).toEqual(normalize(frames));
    const stripped = parseLines(stdout).map((each, at) => {
      delete each.params.update?._meta?.["tof/shell"];
      if (!frames[at].params.update?._meta) delete each.params.update?._meta;
      return each;
    });
    expect(toLines(stripped)).toBe(toLines(frames));
  },
);

it.each([
  ["{}", '{"clientCapabilities":{"_meta":{"terminal_output":true}}}'],
  ['{"clientCapabilities":{"_meta":null}}', '{"clientCapabilities":{"_meta":{"terminal_output":true}}}'],
  [
    '{"clientCapabilities":{"_meta":{"é": 1.0 }}}',
    '{"clientCapabilities":{"_meta":{"é": 1.0 ,"terminal_output":true}}}',
  ],
  [
    '{"clientCapabilities":{"_meta":{"terminal_output":false}}}',
    '{"clientCapabilities":{"_meta":{"terminal_output":true}}}',
  ],
  ['{"clientCapabilities":"odd"}', '{"clientCapabilities":"odd"}'],
])("advertises terminal output in %s, and keeps every other byte", (before, after) => {
  const request = (params) => `{"id": 9007199254740993, "method":"initialize","params":${params}}\r\n`;
  expect(echoed(request(before)).stdout).toBe(request(after));
});

const initialize = (clientCapabilities) => ({ id: 0, method: "initialize", params: { clientCapabilities } });

/** What a client that knows only the standard fields ends up with, for each call. */
function standardViewOf(stdout) {
  const calls = {};
  for (const { params } of parseLines(stdout)) {
    const { _meta, ...fields } = params.update ?? params.toolCall ?? {};
    if (fields.toolCallId) calls[fields.toolCallId] = { ...calls[fields.toolCallId], ...fields };
  }
  return Object.values(calls);
}

it.each(["claude-terminal-output", "claude-denied", "codex-terminal-output"])(
  "gives a client that did not ask for terminal output the text of %s in the standard fields",
  (name) => {
    const frames = loadFrames(`captured/${name}`);
    const { stdout } = echoed(toLines([initialize({}), ...frames]));
    const calls = standardViewOf(stdout);
    const texts = normalize(frames).map((result) => result.stdout.text);
    expect(calls.map(({ rawOutput }) => rawOutput)).toEqual(texts);
    for (const [at, { content }] of calls.entries()) expect(content.at(-1).content.text).toContain(texts[at]);
    expect(stdout).not.toContain('"type":"terminal"');
  },
);

it("leaves the standard fields alone for a client that asked", () => {
  const frames = loadFrames("captured/claude-terminal-output");
  const { stdout } = echoed(toLines([initialize({ _meta: { terminal_output: true } }), ...frames]));
  expect(standardViewOf(stdout)).toEqual(standardViewOf(toLines(frames)));
});

it("keeps output from being read as Markdown", () => {
  const [{ content }] = standardViewOf(echoed(toLines([initialize({}), frame(delta("```\n# hi"))])).stdout);
  expect(content).toEqual([{ type: "content", content: { type: "text", text: "````\n```\n# hi\n````" } }]);
});

it("reads a terminal that the ACP SDK's client runs for the SDK's agent", async () => {
  const child = start(`exec node '${fileURLToPath(new URL("acp-terminal-agent.mjs", import.meta.url))}'`);
  const updates = [];
  await client({ name: "test" })
    .onRequest(methods.client.terminal.create, () => ({ terminalId: "term" }))
    .onRequest(methods.client.terminal.waitForExit, () => ({ exitCode: 3 }))
    .onRequest(methods.client.terminal.output, () => ({ output: "boom\n", truncated: false }))
    .onNotification(methods.client.session.update, ({ params }) => void updates.push(params.update))
    .connectWith(ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout)), async (agent) => {
      await agent.request(methods.agent.initialize, { protocolVersion: 1, clientCapabilities: { terminal: true } });
      await agent.request(methods.agent.session.prompt, { sessionId: "s", prompt: [] });
      await expect.poll(() => updates.length).toBe(2);
    });
  expect(updates).toMatchObject([
    { content: [{ type: "terminal", terminalId: "term" }] },
    { _meta: { "tof/shell": { command: "make all", outcome: "failure", exitCode: 3, stdout: { text: "boom\n" } } } },
  ]);
});

it("forwards every other line byte for byte, an oversized frame too", () => {
  const input = Buffer.concat([
    Buffer.from(`{ "id": 1e2,\t"result": "\\u00e9" }\r\n\nnot JSON\nnull\n${toLines([frame({ kind: "read" }, "r")])}`),
    Buffer.from([0xff, 0x00, 0x0a]),
    Buffer.from(`${toLines([frame(delta("x".repeat(2 ** 25)))])}{"no line end`),
  ]);
  const { status, bytes, stderr } = echoed(input);
  expect([status, stderr, bytes.equals(input)]).toEqual([0, "", true]);
});

it("annotates each update of a batch", () => {
  const { stdout } = echoed(toLines([[frame(delta("é")), { id: 1, params: {} }, frame(delta("b"))]]));
  expect(JSON.parse(stdout).map((each) => annotationOf(each)?.stdout.text)).toEqual(["é", undefined, "éb"]);
});

it("does not repeat a long text on every delta, and always ends with it", () => {
  const line = `${"x".repeat(99)}\n`;
  const input = toLines([...Array(2000).fill(frame(delta(line))), frame({ ...DONE, ...exit(0) })]);
  const { stdout } = echoed(input);
  const annotations = parseLines(stdout).map(annotationOf);
  expect(annotations[1].stdout.text).toBe(line + line);
  expect(annotations[999]).toMatchObject({ textOmitted: true, outcome: "running", stdoutBytes: 100_000 });
  expect(annotations.at(-1).stdout.text).toBe(line.repeat(2000));
  expect(stdout.length).toBeLessThan(10 * input.length);
});

it("passes on arguments, stderr and the exit status", () => {
  const args = [
    "acp",
    "proxy",
    "sh",
    "-c",
    'printf "%s|" "$@" >&2; exit 7',
    "sh",
    "--agent",
    "$HOME *",
    "--",
    "--help",
  ];
  expect(sandbox().tof(args)).toMatchObject({ status: 7, stdout: "", stderr: "--agent|$HOME *|--|--help|" });
});

it.each([
  ["no-such-agent", 127, "there is no such program"],
  ["/dev/null", 126, "EACCES"],
])("says why %s cannot run", (program, status, cause) => {
  expect(sandbox().tof(["acp", "proxy", "--", program])).toMatchObject({
    status,
    stderr: expect.stringContaining(cause),
  });
});

it.each(["INT", "TERM", "HUP"])("forwards SIG%s, and what the agent then says", async (signal) => {
  const child = start(`trap 'echo bye; exit 5' ${signal}; echo ready; while :; do sleep 0.05; done`);
  await once(child.stdout, "readable");
  child.kill(`SIG${signal}`);
  expect(await Promise.all([text(child.stdout), once(child, "exit")])).toEqual(["ready\nbye\n", [5, null]]);
});

it.each([
  ["kill -TERM $$", [null, "SIGTERM"]],
  ["kill -USR1 $$", [expect.toBeOneOf([138, 158]), null]],
  ["exec 3<&0; cat 4>&1 <&3 >/dev/null & exit 4", [4, null]],
])("ends as the agent does, with the client still there: %s", async (script, status) => {
  expect(await once(start(script), "exit")).toEqual(status);
});

it("holds the agent back for a slow client, and loses nothing", async () => {
  const box = sandbox();
  const child = start(`yes ${"x".repeat(999)} | head -n 20000; touch ~/done`, box);
  await once(child.stdout, "readable");
  await sleep(500);
  expect(existsSync(box.path("done"))).toBe(false);
  expect(await text(child.stdout)).toHaveLength(20_000_000);
});

it("ends the agent when the client has gone", async () => {
  const child = start(
    "trap '' PIPE; trap 'echo ended >&2; exit' TERM; while :; do echo x 2>/dev/null; sleep 0.05; done",
  );
  await once(child.stdout, "readable");
  child.stdout.destroy();
  expect(await text(child.stderr)).toBe("ended\n");
});

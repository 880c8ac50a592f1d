import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { normalize } from "@tof/acp";
import { TOF_BIN } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import {
  DONE,
  delta,
  exit,
  FIXTURES,
  frame,
  loadFrames,
  parseLines,
  START,
  terminal,
  toLines,
} from "../../acp/test/frames.ts";

const run = (input, ...args) => sandbox().tof(["acp", "normalize", ...args], { input });
const linesOf = (...updates) => toLines(updates.map((fields) => frame(fields)));

it("prints one line per shell call of a file", () => {
  const name = "captured/codex-terminal-output";
  expect(run("", join(FIXTURES, `${name}.jsonl`))).toMatchObject({
    status: 0,
    stderr: "",
    stdout: toLines(normalize(loadFrames(name))),
  });
});

it("prints the summary", () => {
  expect(run(linesOf(delta("é"), DONE, exit(3)), "--summary", "-").stdout).toBe(
    '{"sessionId":"s","toolCallId":"c","outcome":"failure","exitCode":3,"truncated":false,"hasOutput":true,"stdoutBytes":2,"stderrBytes":0}\n',
  );
});

it("takes the dialect from --agent, and asks for it when it would matter", () => {
  const input = linesOf(terminal("a"), terminal("b"));
  expect(run(input, "--agent", "codex")).toMatchObject({ stderr: "", stdout: expect.stringContaining('"text":"ab"') });
  expect(run(input)).toMatchObject({ status: 0, stderr: expect.stringContaining("name it with --agent") });
  expect(run(input, "--agent", "kodex")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Did you mean codex?"),
  });
});

it("reports bad lines by number, and goes on", () => {
  const { status, stdout, stderr } = run(`${linesOf(delta("a"))}\n{"cut\x1b\nnull\n${linesOf(delta("b"))}`);
  expect(stderr).toMatch(/^tof: line 3: not JSON \([^\x1b\n]*\)\ntof: line 4: not a JSON-RPC message\n$/);
  expect([status, JSON.parse(stdout).stdout.text]).toEqual([1, "ab"]);
});

it("reads a byte order mark, CRLF, a batch, line separators in text, and a last line without its end", () => {
  const batch = JSON.stringify([frame(delta("\u2028")), frame(delta("€".repeat(50_000)))]);
  const { stdout, stderr } = run(`\ufeff${linesOf(delta("a")).trim()}\r\n\r\n${batch}`);
  expect([stderr, JSON.parse(stdout).stdout.text]).toEqual(["", `a\u2028${"€".repeat(50_000)}`]);
});

it("survives output that is nested too deeply to print", () => {
  const input = linesOf(delta("DEEP")).replace('"DEEP"', "[".repeat(50_000) + "]".repeat(50_000));
  expect(run(input)).toMatchObject({ status: 0, stdout: expect.stringContaining("nested too deeply") });
});

it("reads a frame of 32 MiB, refuses a larger one, and marks its call", () => {
  const sized = (bytes) => linesOf(delta("x".repeat(bytes + 1 - linesOf(delta("")).length)));
  expect(run(sized(2 ** 25))).toMatchObject({ status: 0, stderr: "" });
  const { status, stdout, stderr } = run(linesOf(delta("a")) + sized(2 ** 25 + 1) + linesOf(delta("b")));
  expect([status, stderr]).toEqual([1, "tof: line 2: the frame is over the limit of 32 MiB; skipped\n"]);
  expect(JSON.parse(stdout).stdout).toEqual({ text: "ab", truncated: true });
});

it.each([
  ["", ["none.jsonl"], "cannot read none.jsonl: there is no such file"],
  [Buffer.from("\ufeff{}", "utf16le"), [], "the input is UTF-16; save it as UTF-8"],
])("names the cause of unreadable input %#", (input, args, cause) => {
  expect(run(input, ...args)).toMatchObject({ status: 1, stdout: "", stderr: `tof: ${cause}\n` });
});

it("prints a complete call while the stream is still open, and only once", async () => {
  const child = spawn(process.execPath, [TOF_BIN, "acp", "normalize"], { env: sandbox().env });
  const printed = [];
  child.stdout.on("data", (chunk) => printed.push(chunk));
  child.stdin.write(linesOf(START, DONE, exit(0)));
  await once(child.stdout, "data");
  child.stdin.end();
  await once(child, "close");
  expect(parseLines(printed.join(""))).toMatchObject([{ outcome: "success" }]);
});

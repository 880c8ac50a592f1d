import fc from "fast-check";
import { expect, it } from "vitest";
import { MAX_STREAM_BYTES } from "../src/fold/bounded-text.ts";
import { normalize, ShellNormalizer } from "../src/index.ts";
import { content, DONE, delta, frame, START } from "./frames.ts";

const shows = (...ids) => ({ content: ids.map((terminalId) => ({ type: "terminal", terminalId })) });
const whole = (text) => ({ text, truncated: false });

/** Version 1: the agent's request, and the client's answer. */
const ask = (id, method, params, result) => [
  { id, method: `terminal/${method}`, params: { sessionId: "s", ...params } },
  { id, result },
];
const create = (terminalId = "t") => ask(1, "create", { command: "sh", args: ["-c", "exit 3"] }, { terminalId });
const output = (result) => ask(2, "output", { terminalId: "t" }, { truncated: false, ...result });
const wait = (result) => ask(3, "wait_for_exit", { terminalId: "t" }, result);

/** Version 2. */
const base64 = (data) => Buffer.from(data).toString("base64");
const update = (fields, terminalId = "t") => ({
  method: "session/update",
  params: { sessionId: "s", update: { sessionUpdate: "terminal_update", terminalId, ...fields } },
});
const chunk = (data, id) => update({ sessionUpdate: "terminal_output_chunk", data: base64(data) }, id);
const exited = (exitCode, id) => update({ exitStatus: { exitCode } }, id);

it.each([0, 2, 4, 6])("reads the client's terminal when the call shows it after %i of its frames", (at) => {
  const frames = [...create(), ...wait({ exitCode: 3 }), ...output({ output: "boom\n" })];
  frames.splice(at, 0, frame({ ...START, ...shows("t") }));
  expect(normalize([...frames, frame({ ...DONE, ...content("It ran.") })])).toEqual([
    {
      sessionId: "s",
      toolCallId: "c",
      command: "sh -c 'exit 3'",
      outcome: "failure",
      exitCode: 3,
      stdout: whole("boom\n"),
    },
  ]);
});

it("takes each output as a snapshot, with its exit and its cut", () => {
  const last = output({ output: "bc", truncated: true, exitStatus: { exitCode: 0 } });
  expect(normalize([...create(), frame(shows("t")), ...output({ output: "ab" }), ...last])).toMatchObject([
    { outcome: "success", stdout: { text: "bc", truncated: true } },
  ]);
});

it.each([
  [{ exitCode: null, signal: "SIGKILL" }, "failure"],
  [{ exitCode: null, signal: null }, "unknown"],
  [{ exitCode: "0" }, "unknown"],
])("invents no exit code for %j", (exitStatus, outcome) => {
  for (const frames of [wait(exitStatus), [update({ exitStatus })]])
    expect(normalize([frame(shows("t")), ...frames])).toEqual([{ sessionId: "s", toolCallId: "c", outcome }]);
});

it("does not take the agent's answer for the client's, when both requests have one id", () => {
  const [request, answer] = wait({ exitCode: 3 });
  const other = { id: request.id, result: { stopReason: "end_turn" } };
  expect(normalize([frame(shows("t")), request, other])).toMatchObject([{ outcome: "running" }]);
  expect(normalize([frame(shows("t")), request, other, answer])).toMatchObject([{ exitCode: 3 }]);
});

it("keeps two runs apart when the client uses a terminal's id again", () => {
  const run = (id, exitCode) => [...create(), frame(shows("t"), id), ...output({ output: id }), ...wait({ exitCode })];
  expect(normalize([...run("a", 1), ...run("b", 0)])).toMatchObject([
    { exitCode: 1, stdout: whole("a") },
    { exitCode: 0, stdout: whole("b") },
  ]);
});

it("gives a terminal that no call shows a result of its own", () => {
  expect(normalize([...create(), ...wait({ exitCode: 3 }), frame({ ...START, ...DONE }, "t")])).toMatchObject([
    { toolCallId: "t", exitCode: 3 },
    { toolCallId: "t", outcome: "unknown" },
  ]);
});

it("joins version 2's chunks, wherever they split a character", () => {
  const splitText = fc.tuple(fc.string({ unit: "binary", minLength: 1 }), fc.integer({ min: 1, max: 5 }));
  const joinsAgain = ([text, size]) => {
    const bytes = Buffer.from(text);
    const chunks = Array.from({ length: bytes.length }, (_, at) => chunk(bytes.subarray(at * size, (at + 1) * size)));
    expect(normalize([...chunks, frame(shows("t")), exited(3), frame(DONE)])).toMatchObject([
      { outcome: "failure", exitCode: 3, stdout: whole(text) },
    ]);
  };
  fc.assert(fc.property(splitText, joinsAgain), { seed: 1 });
});

it("lets a snapshot replace the chunks, and an update without output keep them", () => {
  const frames = [chunk("old"), update({ output: { data: base64("new") } }), chunk("er"), update({ command: "make" })];
  expect(normalize([frame(shows("t")), ...frames])).toMatchObject([{ command: "make", stdout: whole("newer") }]);
});

it("names data that is not base64, and marks the text", () => {
  const invalid = [];
  const normalizer = new ShellNormalizer({ onInvalid: (cause) => invalid.push(cause) });
  for (const each of [frame(shows("t")), chunk("a")]) normalizer.push(each);
  const call = normalizer.push(update({ sessionUpdate: "terminal_output_chunk", data: "é!" }));
  expect([invalid, call.result().stdout]).toEqual([
    ["terminal output that is not base64"],
    { text: "a", truncated: true },
  ]);
});

it("succeeds only when all of a call's terminals do", () => {
  const frames = [frame(shows("a", "b")), chunk("1", "a"), chunk("2", "b"), exited(0, "a")];
  expect(normalize(frames)).toMatchObject([{ outcome: "running" }]);
  expect(normalize([...frames, exited(null, "b")])).toMatchObject([{ outcome: "unknown" }]);
  expect(normalize([...frames, exited(2, "b")])).toMatchObject([{ exitCode: 2, stdout: whole("12") }]);
});

it("reads version 2's content chunks and permission requests", () => {
  const more = (item) => frame({ sessionUpdate: "tool_call_content_chunk", content: item.content[0] });
  const permission = (subject) => ({ method: "session/request_permission", params: { sessionId: "s", subject } });
  const asked = [permission(undefined), permission({ type: "command", command: "ls", toolCallId: "c" })];
  expect(normalize([...asked, frame({ kind: "execute" }), more(content("a")), more(content("b"))])).toMatchObject([
    { command: "ls", stdout: whole("ab") },
  ]);
  expect(normalize([more(shows("t")), exited(3)])).toMatchObject([{ toolCallId: "c", exitCode: 3 }]);
});

it("lets go of the oldest unfinished call past the limit, and does not call its rest whole", () => {
  const [settled, invalid] = [[], []];
  const normalizer = new ShellNormalizer({
    onSettled: (call) => settled.push(call),
    onInvalid: (it) => invalid.push(it),
  });
  const full = delta("x".repeat(MAX_STREAM_BYTES));
  for (let n = 0; n < 128; n++) normalizer.push(frame({ ...START, ...full }, `${n}`));
  expect(settled.map((call) => call.summary())).toMatchObject([{ toolCallId: "0", stdoutBytes: MAX_STREAM_BYTES }]);
  expect(invalid).toEqual([expect.stringContaining("limit of 10,000 calls or 32 MiB")]);
  expect(normalizer.push(frame(delta("rest"), "0")).result().stdout).toEqual({ text: "rest", truncated: true });
});

import { expect, it } from "vitest";
import { MAX_STREAM_BYTES } from "../src/fold/bounded-text.ts";
import { normalize, ShellNormalizer } from "../src/index.ts";
import { DONE, delta, exit, final, frame, START, terminal } from "./frames.ts";

function watched() {
  const seen = { settled: [], invalid: [], ambiguous: [] };
  const normalizer = new ShellNormalizer({
    onSettled: (call) => seen.settled.push(call.result()),
    onInvalid: (cause) => seen.invalid.push(cause),
    onAmbiguous: ({ toolCallId }) => seen.ambiguous.push(toolCallId),
  });
  return { normalizer, ...seen };
}

const run = (text, id) => [START, delta(text), { ...DONE, ...exit(0) }].map((fields) => frame(fields, id));
const textsOf = (results) => results.map(({ stdout }) => stdout?.text);

it("summarises without the text", () => {
  const call = new ShellNormalizer().push(frame(final({ stdout: "é😀", stderr: "", exit_code: 2 })));
  expect(call.summary()).toStrictEqual({
    sessionId: "s",
    toolCallId: "c",
    outcome: "failure",
    exitCode: 2,
    truncated: false,
    hasOutput: true,
    stdoutBytes: 6,
    stderrBytes: 0,
  });
});

it("keeps ids apart, however they are spelled", () => {
  const ids = [
    ["a", "b c"],
    ["a b", "c"],
    ["ab", "c"],
    ["a", "bc"],
    ["__proto__", "constructor"],
    ["", ""],
  ];
  expect(textsOf(normalize(ids.map(([session, id]) => frame(delta("x"), id, session))))).toEqual(ids.map(() => "x"));
});

it("keeps what came before the tool_call", () => {
  const frames = [delta("a"), DONE, { ...START, rawInput: { command: "ls" } }].map((fields) => frame(fields));
  expect(normalize(frames)).toMatchObject([{ command: "ls", outcome: "unknown", stdout: { text: "a" } }]);
});

it.each(["", "read"])("keeps a shell call whose kind changes to %j", (kind) => {
  const toolCall = { toolCallId: "c", kind };
  const request = { id: 0, method: "session/request_permission", params: { sessionId: "s", toolCall } };
  for (const change of [request, frame({ kind })])
    expect(textsOf(normalize([frame(START), change, frame(final("a"))]))).toEqual(["a"]);
});

it("marks a call whose very first frame was lost", () => {
  const normalizer = new ShellNormalizer();
  normalizer.markTruncated({ sessionId: "s", toolCallId: "c" });
  expect(normalizer.push(frame(delta("b"))).result().stdout).toEqual({ text: "b", truncated: true });
});

it("tells of a replayed call once, and of a reused id twice", () => {
  expect(textsOf(normalize([...run("a"), ...run("a"), ...run("a")]))).toEqual(["a"]);
  expect(textsOf(normalize([...run("a"), ...run("b")]))).toEqual(["a", "b"]);
});

it("takes the kind and the command from a permission request, which is no call by itself", () => {
  const toolCall = { toolCallId: "c", kind: "execute", rawInput: { command: "ls" } };
  const request = { id: 0, method: "session/request_permission", params: { sessionId: "s", toolCall } };
  expect(normalize([request])).toEqual([]);
  expect(normalize([request, frame(DONE)])).toMatchObject([{ command: "ls" }]);
});

it("cancels a session's running calls with its turn, unless the agent ends them", () => {
  const cancel = { method: "session/cancel", params: { sessionId: "s" } };
  const before = [...run("a", "done"), frame(delta("b")), frame(START, "late"), frame(START, "c", "other")];
  const results = normalize([...before, cancel, frame(final({ exit_code: 0 }), "late")]);
  expect(results.map(({ outcome }) => outcome)).toEqual(["success", "cancelled", "success", "running"]);
  expect(results[1].stdout.text).toBe("b");
});

it("lets go of the oldest ended calls, and of no running one", () => {
  const { normalizer, settled } = watched();
  normalizer.push(frame(delta("a"), "slow"));
  for (let n = 0; n < 10_002; n++) normalizer.push(frame({ ...START, ...DONE }, `${n}`));
  expect(settled.map(({ toolCallId }) => toolCallId)).toEqual(["0", "1"]);
  expect(normalizer.push(frame(exit(3), "2")).result().outcome).toBe("failure");
  expect(normalizer.push(frame(delta("b"), "slow")).result().stdout.text).toBe("ab");
  normalizer.end();
  expect(settled).toHaveLength(10_003);
});

it("lets go sooner of large ones", () => {
  const { normalizer, settled } = watched();
  for (let n = 0; n < 70; n++) normalizer.push(frame({ ...DONE, ...delta("x".repeat(MAX_STREAM_BYTES)) }, `${n}`));
  expect(settled).toHaveLength(7);
});

it("flushes complete calls, and tells of one again only if it changes", () => {
  const { normalizer, settled } = watched();
  for (const each of [...run("a", "1"), ...run("b", "2"), frame({ ...DONE, ...delta("c") }, "3")])
    normalizer.push(each);
  normalizer.flush();
  normalizer.flush();
  expect(textsOf(settled)).toEqual(["a", "b"]);
  normalizer.push(frame(delta("!"), "2"));
  normalizer.end();
  expect(textsOf(settled)).toEqual(["a", "b", "b!", "c"]);
});

it("says when the dialect would have mattered", () => {
  const { normalizer, ambiguous } = watched();
  for (const id of ["one", "two", "two"]) normalizer.push(frame(terminal("a"), id));
  normalizer.end();
  expect(ambiguous).toEqual(["two"]);
});

it("names what is wrong with a frame", () => {
  const { normalizer, invalid } = watched();
  for (const each of [null, { method: "session/update" }, frame(START, null), frame(START, "c", null), { id: 1 }])
    expect(normalizer.push(each)).toBeUndefined();
  expect(invalid).toEqual([
    "not a JSON-RPC message",
    "a session/update without an update",
    "a tool call without a toolCallId",
    "a tool call without a sessionId",
  ]);
});

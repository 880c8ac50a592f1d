import { describe, expect, it } from "vitest";
import { MAX_STREAM_BYTES } from "../src/fold/bounded-text.ts";
import { normalize } from "../src/index.ts";
import { content, DONE, delta, exit, final, frame, initialized, START, terminal } from "./frames.ts";

const fold = (updates, agent) =>
  normalize(
    [START, ...updates].map((fields) => frame(fields)),
    { agent },
  )[0];
const tagged = (code) => `<return-code>${code}</return-code><output>x</output>`;
const FAILED = { status: "failed" };
const CANCELLED = { status: "cancelled" };

describe("the exit", () => {
  const sources = [exit(1), final({ output: "x", metadata: { exit: 2 } }), final({ output: tagged(3) })];

  it.each([
    [[0, 1, 2], 1],
    [[2, 1, 0], 1],
    [[1, 2], 2],
    [[2, 1], 2],
    [[2], 3],
  ])("follows precedence, not order: %j", (order, exitCode) => {
    expect(
      fold(
        order.map((at) => sources[at]),
        "auggie",
      ).exitCode,
    ).toBe(exitCode);
  });

  it("falls past a malformed source", () => {
    expect(fold([{ ...exit("x"), ...final({ exit_code: 2, output: tagged(3) }) }]).exitCode).toBe(2);
    expect(fold([{ ...exit(null), ...final({ exit_code: "", output: tagged(3) }) }]).exitCode).toBe(3);
  });

  it.each([[undefined], [null], [""], ["0"], [false], [0.5], [1e30], [[]], [[0]], [{}]])(
    "is unknown for %j",
    (code) => {
      for (const update of [exit(code), final({ exit_code: code }), final({ metadata: { exit: code } })]) {
        expect(fold([DONE, update])).toStrictEqual({ sessionId: "s", toolCallId: "c", outcome: "unknown" });
      }
    },
  );

  it.each(["", " ", "0x0", "0.0", "0 1", "ok", "1e3"])("is unknown for the return code %j", (code) => {
    expect(fold([final({ output: tagged(code) })])).toMatchObject({ outcome: "unknown", stdout: { text: "x" } });
  });

  it("is read from Claude's text only for a failure, and never as 0", () => {
    expect(fold([final("Exit code 3\nx")], "claude").exitCode).toBeUndefined();
    expect(fold([final("Exit code 0\nx", "failed")], "claude").exitCode).toBeUndefined();
  });
});

it.each([
  ["nothing yet", [], "running", undefined],
  ["output and no status", [delta("x")], "running", undefined],
  ["an aggregate and no status", [{ rawOutput: { output: "x" } }], "running", undefined],
  ["an undefined status", [{ status: "constructor" }], "running", undefined],
  ["completed alone", [DONE], "unknown", undefined],
  ["completed with 0", [{ ...DONE, ...exit(0) }], "success", 0],
  ["completed with 3", [{ ...DONE, ...exit(3) }], "failure", 3],
  ["completed with -1", [{ ...DONE, ...exit(-1) }], "failure", -1],
  ["failed alone", [FAILED], "failure", undefined],
  ["failed with 0", [{ ...FAILED, ...exit(0) }], "failure", 0],
  ["failed, then completed", [FAILED, DONE], "failure", undefined],
  ["cancelled with 130", [CANCELLED, exit(130)], "cancelled", 130],
  ["a late exit", [DONE, exit(3)], "failure", 3],
  ["an exit and no status", [exit(0)], "success", 0],
  ["an exit, then none", [exit(3), exit(null), DONE], "failure", 3],
  ["late output", [FAILED, delta("x"), { status: "in_progress" }], "failure", undefined],
])("gives the outcome of %s", (_, updates, outcome, exitCode) => {
  const result = fold(updates);
  expect([result.outcome, result.exitCode]).toEqual([outcome, exitCode]);
});

it.each([
  ["no output is absent", undefined, [DONE], undefined],
  ["empty output is present", undefined, [final({ output: "" })], ""],
  ["equal deltas all count", "codex", [terminal("a"), terminal("a"), terminal("aa")], "aaaa"],
  ["a delta in both fields counts once", "codex", [{ _meta: { ...delta("a")._meta, ...terminal("a")._meta } }], "a"],
  ["a snapshot replaces", "claude", [terminal("long"), terminal("b")], "b"],
  [
    "an aggregate replaces deltas",
    "codex",
    [delta("b"), { ...delta("c"), ...final({ formatted_output: "abc" }) }],
    "abc",
  ],
  ["an aggregate holds a late delta already", "codex", [final({ formatted_output: "ab" }), delta("b")], "ab"],
  ["a late delta is appended otherwise", "codex", [delta("a"), DONE, delta("b")], "ab"],
  ["a final without output keeps it", "codex", [delta("a"), { ...final({ exit_code: 0 }), content: [] }], "a"],
  ["a null aggregate keeps it", "codex", [delta("a"), final({ formatted_output: null })], "a"],
  ["a blank abort keeps it", "codex", [delta("a"), final({ formatted_output: "" }, "cancelled")], "a"],
  ["a comment does not replace a terminal", undefined, [terminal("a"), { ...FAILED, ...content("aborted") }], "a"],
  ["a delta is not added to a comment", "codex", [content("Running"), delta("a")], "a"],
  [
    "a stale snapshot is ignored",
    "opencode",
    [
      { ...DONE, ...content("ab") },
      { ...content("a"), status: "in_progress" },
    ],
    "ab",
  ],
  [
    "a tool's error keeps it",
    undefined,
    [content("a"), { ...content("aborted"), ...final({ error: "aborted" }, "failed") }],
    "a",
  ],
  ["a tool's error stands in for none", undefined, [final({ error: "denied" }, "failed")], "denied"],
  [
    "OpenCode's other notes stay",
    undefined,
    [{ ...content("a", "Timed out"), ...final({ metadata: {} }) }],
    "a\nTimed out",
  ],
  [
    "output that looks like the exit note stays",
    undefined,
    [{ ...content("Exited with code 3"), ...final({ metadata: {} }) }],
    "Exited with code 3",
  ],
  ["OpenCode's output is never an envelope", undefined, [final({ output: tagged(1), metadata: {} })], tagged(1)],
  ["Claude's terminal wins over rawOutput", "claude", [{ ...terminal("a"), ...final("b") }], "a"],
  ["Claude's rawOutput is the fallback", "claude", [terminal("a"), final("ab")], "ab"],
  ["Claude's description is no output", "claude", [content("List files"), DONE], undefined],
  [
    "Claude's fence goes, the output's stays",
    "claude",
    [{ ...DONE, ...content("````\n```\na\n```\n````") }],
    "```\na\n```",
  ],
  ["Gemini's description is no output", "gemini", [{ ...START, ...content("[in /]") }, DONE], undefined],
  ["a number is kept", "codex", [delta(1), delta(false)], "1false"],
  ["an object is kept", "codex", [final({ formatted_output: { a: 1 } })], '{"a":1}'],
  ["an unknown shape is kept", undefined, [final({ result: "a" })], '{"result":"a"}'],
  [
    "text blocks are joined",
    undefined,
    [
      final([
        { type: "text", text: "a" },
        { type: "text", text: "b" },
      ]),
    ],
    "ab",
  ],
  ["bare content is kept", undefined, [{ content: "a" }], "a"],
  ["a pair split across deltas is joined", "codex", [delta("\ud83d"), delta(""), delta("\ude00")], "😀"],
  ["half a pair waits", "codex", [delta("a\ud83d")], "a"],
  ["half a pair at the end is replaced", "codex", [delta("a\ud83d"), DONE], "a\ufffd"],
  ["a byte order mark stays", "codex", [delta("\ufeffa")], "\ufeffa"],
])("%s", (_, agent, updates, text) => {
  expect(fold(updates, agent).stdout).toEqual(text === undefined ? undefined : { text, truncated: false });
});

describe("named streams", () => {
  it("are kept apart, and a final that omits one keeps it", () => {
    expect(fold([{ rawOutput: { stdout: "a", stderr: "b" } }, final({ stderr: "bc" })])).toMatchObject({
      stdout: { text: "a" },
      stderr: { text: "bc" },
    });
  });

  it("win over the combined text, unless they are empty", () => {
    expect(fold([final({ stdout: "a", stderr: "b", formatted_output: "ab" })]).stdout.text).toBe("a");
    expect(fold([final({ stdout: "", stderr: "", formatted_output: "ab" })]).stdout.text).toBe("ab");
  });

  it("are bounded apart", () => {
    const full = "x".repeat(MAX_STREAM_BYTES);
    expect(fold([final({ stdout: full, stderr: `y${full}` })])).toMatchObject({
      stdout: { text: full, truncated: false },
      stderr: { text: full, truncated: true },
    });
  });

  it("lose the flag with the text that had it", () => {
    const over = terminal("x".repeat(MAX_STREAM_BYTES + 1));
    expect(fold([over, terminal("a")], "claude").stdout).toEqual({ text: "a", truncated: false });
  });
});

describe("the dialect", () => {
  const chunks = [START, terminal("a"), terminal("ab")].map((fields) => frame(fields));
  const codexMark = frame({ sessionUpdate: "session_info_update", _meta: { codex: {} } });

  it.each([
    ["the initialize answer", [initialized("codex-acp"), ...chunks], undefined, "aab"],
    ["the latest answer", [initialized("codex-acp"), initialized("claude-agent-acp"), ...chunks], undefined, "ab"],
    ["the option before the answer", [initialized("codex-acp"), ...chunks], "claude", "ab"],
    ["the answer before a mark", [initialized("claude-agent-acp"), codexMark, ...chunks], undefined, "ab"],
    ["a mark, when the answer is a stranger's", [initialized("other"), codexMark, ...chunks], undefined, "aab"],
    ["a mark that comes last", [...chunks, codexMark], undefined, "aab"],
    ["no other session's mark", [frame(delta("x"), "c", "other"), ...chunks], undefined, "ab"],
  ])("comes from %s", (_, frames, agent, text) => {
    expect(normalize(frames, { agent }).at(-1).stdout.text).toBe(text);
  });

  it("must be a known one", () => {
    expect(() => normalize([], { agent: "kodex" })).toThrow(/unknown agent "kodex"; choose from: auggie, claude/);
  });
});

it.each([
  [{ kind: "read", ...final({ output: "text" }) }, false],
  [{ kind: "edit", rawInput: { command: "str_replace" } }, false],
  [{ kind: "other", rawInput: { command: "view" } }, false],
  [{ ...DONE, ...content("text") }, false],
  [{ kind: "read", ...delta("text") }, true],
  [exit(0), true],
  [final({ exit_code: 0 }), true],
  [{ rawInput: { command: "ls" } }, true],
])("takes %j as a shell call: %s", (fields, isShell) => {
  expect(normalize([frame(fields)])).toHaveLength(Number(isShell));
});

it("quotes a command that comes as a list of words", () => {
  expect(fold([{ rawInput: { command: ["bash", "-lc", "echo 'a b'"] } }]).command).toBe(
    `bash -lc 'echo '\\''a b'\\'''`,
  );
});

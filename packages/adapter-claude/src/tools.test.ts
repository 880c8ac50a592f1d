import { loadNative, nativeNames, WAREHOUSE } from "@tof/testkit";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { textsOf } from "./module/blocks.ts";
import { decodeResult } from "./tools.ts";

/** A captured event as the module hands it to the worker. */
function callIn(name) {
  const { event, row, record } = loadNative("claude", name).payload;
  const [block] = event.message.content;
  const [{ tool, input }] = row.toolUses;
  return { name: tool, args: input, text: textsOf(block)[0], isError: block.is_error === true, record };
}

describe.each(["2.1.328", "2.1.358"])("in what %s sent", (version) => {
  const decode = (kind) => decodeResult(callIn(`module-${kind}-${version}`));
  const path = expect.stringContaining(WAREHOUSE.file);

  it.each([
    ["read", { tool: "read", input: { path } }],
    ["edit", { tool: "edit" }],
    ["write", { tool: "write" }],
    ["search", { tool: "search", input: { pattern: WAREHOUSE.searchTerm } }],
    ["list", { tool: "list", input: { pattern: "**/depot-*.txt" } }],
    ["web", { tool: "web", input: { url: expect.stringMatching(/\/log$/) } }],
    ["mcp", { tool: "mcp", stdout: WAREHOUSE.log }],
    [
      "command",
      { exitCode: 0, stdout: expect.stringMatching(/tick$/), stderr: expect.stringContaining("cwd was reset") },
    ],
    ["failure", { exitCode: 1, stdout: expect.not.stringContaining("Exit code") }],
  ])("knows a %s", (kind, result) => expect(decode(kind).result).toMatchObject(result));

  it("takes a saved file's path from the record, and never from the text", () => {
    const call = callIn(`module-saved-output-${version}`);
    expect(decodeResult(call).cut.wouldRead).toBe(call.text);
    expect(decodeResult({ ...call, record: { stderr: "", interrupted: false } }).cut).toBeUndefined();
  });

  it("keeps what Claude Code adds behind a preview", () => {
    const call = callIn(`module-saved-output-${version}`);
    const note = "\n\n[This command modified 1 file you've previously read: a.js.]";
    expect(decodeResult({ ...call, text: call.text + note })).toMatchObject({
      cut: { wouldRead: call.text },
      tail: note,
    });
  });
});

it("takes no exit code for granted, and no refusal for a command's output", () => {
  const call = { name: "Bash", args: { command: "make" }, text: "Permission was denied", isError: false };
  expect(decodeResult(call).result.exitCode).toBeNull();
  expect(decodeResult({ ...call, isError: true }).result.tool).toBe("other");
});

it.each([
  ["mcp__tof__recover_output", "other"],
  ["Agent", "agent"],
  ["Skill", "other"],
  ["constructor", "other"],
])("takes %s for the kind %s", (name, tool) => {
  expect(decodeResult({ name, args: {}, text: "", isError: false }).result.tool).toBe(tool);
});

it.each([
  ["Bash", { command: ["terraform", "destroy"] }],
  ["Read", { file_path: "a.ts", offset: "[23, 34]" }],
  ["Grep", { pattern: 7 }],
])("passes a result of %s with the arguments %j", (name, args) => {
  expect(decodeResult({ name, args, text: "", isError: false }).result.tool).toBe("other");
});

it("decodes any call, and accounts for all of its text", () => {
  const calls = nativeNames("claude")
    .filter((name) => name.startsWith("module-"))
    .map(callIn);
  const changed = (value) =>
    fc.oneof(
      fc.constant(value),
      fc.jsonValue(),
      fc
        .tuple(fc.constantFrom("x", ...Object.keys(value ?? {})), fc.jsonValue())
        .map(([key, field]) => ({ ...value, [key]: field })),
    );
  const piece = fc.oneof(
    fc.string(),
    fc.constantFrom("Exit code 1\n", "<persisted-output>\n", "\n", "Shell cwd was reset"),
  );
  const mutated = fc.constantFrom(...calls).chain((call) =>
    fc.record({
      name: fc.oneof(fc.constant(call.name), fc.string()),
      args: changed(call.args),
      record: changed(call.record),
      text: fc.array(fc.oneof(piece, fc.constant(call.text)), { maxLength: 3 }).map((pieces) => pieces.join("")),
      isError: fc.boolean(),
    }),
  );
  fc.assert(
    fc.property(mutated, (call) => {
      const { head = "", result, tail = "" } = decodeResult(call);
      expect(head + result.stdout + tail).toBe(call.text);
      if (call.isError && !call.text.startsWith("Exit code")) expect(result.exitCode).toBeNull();
    }),
    { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 1000) },
  );
});

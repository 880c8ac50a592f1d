import { createHost } from "@tof/adapter-kit/hook";
import { loadNative } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { claudeHook } from "./hook.ts";

const payloadOf = (name) => loadNative("claude", name).payload;
const hostOf = () => createHost(sandbox().env);
const decode = (name) => claudeHook.decode(payloadOf(name), hostOf());

it("reads a success as exit 0, and an explained or backgrounded one as unknown", () => {
  expect(decode("small").result).toMatchObject({ stdout: "hello\nwarning", exitCode: 0, interrupted: false });
  expect(decode("exit-explained").result).toMatchObject({ exitCode: null, interrupted: false });
  expect(decode("background").result).toMatchObject({ exitCode: null, interrupted: true });
  expect(decode("session-end").isSessionEnd).toBe(true);
});

it.each(["read-tool", "session-start"])("has no answer to %s", (name) => expect(decode(name)).toBeUndefined());

it("only measures a failure", () => {
  expect(decode("failure")).toMatchObject({ result: { stdout: "out", exitCode: 3 }, onlyObserved: true });
});

it("tolerates new fields, and no missing or retyped one", () => {
  const payload = payloadOf("small");
  const changed = (fields) =>
    claudeHook.decode({ ...payload, novel: 1, tool_response: { ...payload.tool_response, ...fields } }, hostOf());
  expect(changed({ novel: 1 }).result.exitCode).toBe(0);
  for (const fields of [{ stdout: 1 }, { stderr: undefined }, { interrupted: "no" }, { isImage: true }])
    expect(changed(fields)).toBeUndefined();
});

it("knows the preview that the model would read of a saved output", () => {
  const { modelRead } = loadNative("claude", "saved-to-file");
  expect(decode("saved-to-file").cut.wouldRead).toBe(modelRead);
});

it("answers with the runtime's own notes, without the saved file, and with nothing else", () => {
  const encode = (name) => claudeHook.encode("SHORT", decode(name).native);
  expect(encode("cwd-reset")).toEqual({
    hookSpecificOutput: {
      hookEventName: "PostToolUse",
      updatedToolOutput: { ...payloadOf("cwd-reset").tool_response, stdout: "SHORT" },
    },
  });
  expect(JSON.stringify(encode("saved-to-file"))).not.toContain("persisted");
});

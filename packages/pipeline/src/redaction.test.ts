import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { createHost, fileServices, filterResult, OTHER_PLUGINS_VARIABLE, recoverPage } from "./index.ts";

const OUTPUT = `BEGIN KEY\nhunter2\nEND KEY\n${"waiting for the database\n".repeat(100)}`;
const SHELL = { command: "./wait", stdout: OUTPUT, exitCode: 0 };
const WEB = { tool: "web", command: "", stdout: OUTPUT, exitCode: null };

function setUp() {
  const box = sandbox();
  box.write(".config/tof/config.json", { mode: "safe" });
  const host = createHost(box.env);
  const caller = { runtime: "agent", session: "s", cwd: box.project, recoverCommand: "tof-recover" };
  const send = (result, more) => filterResult({ ...caller, result, ...more }, fileServices(host));
  return { box, host, send };
}

it("gives a command's original that may be redacted later only through the shell, and whole", () => {
  const { box, host, send } = setUp();
  const { handle } = send(SHELL, { mayBeRedactedLater: true, native: { copy: "not redacted by anyone" } });
  expect(() => recoverPage(host, box.project, { handle })).toThrow(`in the shell: tof-recover ${handle}`);
  for (const options of [["--lines", "2"], ["--grep", "hunter"], ["--json"]])
    expect(box.tof(["recover", handle, ...options])).toMatchObject({
      status: 0,
      stdout: OUTPUT,
      stderr: expect.stringContaining("not given in parts"),
    });
  expect(Object.values(box.files()).join()).not.toContain("not redacted by anyone");
});

it("stores no other original that may be redacted later, nor one that would have to come in parts", () => {
  const { box, send } = setUp();
  for (const outcome of [
    send(WEB, { mayBeRedactedLater: true }),
    send(SHELL, { mayBeRedactedLater: true, maxShownBytes: 1000 }),
  ]) {
    expect(outcome.text).toContain("×100");
    expect(outcome.text).not.toContain("tof-recover");
  }
  expect(box.files(".local/state/tof/recovery")).toEqual({});
});

it("guards an original from before the other plugin came", () => {
  const { box, host, send } = setUp();
  const [shell, web] = [send(SHELL), send(WEB)];
  const env = { [OTHER_PLUGINS_VARIABLE]: "agent" };
  expect(recoverPage(host, box.project, { handle: shell.handle, lines: "2" })).toBe("hunter2\n");
  expect(box.tof(["recover", shell.handle, "--lines", "2"], { env }).stdout).toBe(OUTPUT);
  expect(box.tof(["recover", web.handle], { env })).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/only its own tool can show it.*again/),
  });
});

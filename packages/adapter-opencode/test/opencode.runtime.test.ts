import { rmSync } from "node:fs";
import { COMMANDS, footerCommand, inTurn, recoverStep } from "@tof/testkit";
import { installedSandbox } from "@tof/testkit/vitest";
import { describe, expect, it } from "vitest";
import { opencodeHook } from "../src/hook.ts";
import { recordPayloads, runOpenCode, VERSIONS } from "./driver.ts";

const PLUGIN = ".config/opencode/plugins/tof.js";

describe.each(VERSIONS)("OpenCode $version", (opencode) => {
  const { shell, major } = opencode;
  const tests = shell(COMMANDS["test-run"]);
  const thenRecover = (replies) => [tests, shell(footerCommand(replies[0]?.text))][replies.length];

  it("shows the model filtered runs, passing, failing and long, and the originals through the tool", async () => {
    const box = installedSandbox("opencode", ["--no-shim"], "it's a hôme");
    const log = recordPayloads(box);
    const script = (replies) =>
      [
        tests,
        recoverStep(replies[0]),
        shell(COMMANDS["failing-run"]),
        shell(`echo 'error: at the very start'; ${COMMANDS.long}`),
        recoverStep(replies[3]),
        recoverStep(replies[3], { lines: "1991-" }),
        { tool: "tof-recover", input: { handle: "123456789012345" } },
      ][replies.length];
    const { replies, requests } = await runOpenCode(box, opencode, script);
    const [passing, recovered, failing, long, firstPage, secondPage, expired] = replies.map(({ text }) => text);

    expect(passing).toMatch(/\[tof: passing tests[\s\S]*# pass 37/);
    expect(requests[1]).not.toContain("adds VAT in DK");
    expect(recovered).toBe(opencodeHook.decode(log.read()[0]).result.stdout);
    expect(failing).toMatch(/\[tof: passing tests[\s\S]*5450 !== 5355/);
    if (major === 2) expect(failing).toMatch(/\nExited with code 1$/);
    expect(long).toMatch(/^error: at the very start\nwaiting for the database\n\[tof: line above ×2500/);
    expect(firstPage.replace("[tof: for the rest, call again with lines 1991-]", "") + secondPage).toBe(
      `error: at the very start\n${"waiting for the database\n".repeat(2500)}`,
    );
    expect(expired).toContain("TOF_DISABLE=1");
    expect(box.files(".local/state/tof/recovery")).toEqual({});
  });

  it("lets a subagent that lacks the tool recover in its shell, from a project's plugin", async () => {
    const box = installedSandbox("opencode", ["--scope", "project", "--no-shim"]);
    const task = { description: "Test", prompt: "SUBTASK" };
    const delegate =
      major === 1
        ? { tool: "task", input: { ...task, subagent_type: "explore" } }
        : { tool: "subagent", input: { ...task, agent: "explore" } };
    const script = (replies, prompt) => (prompt.includes("SUBTASK") ? thenRecover : inTurn(delegate))(replies);
    const { replies } = await runOpenCode(box, opencode, script);
    expect(replies[0].text).toContain("[tof: passing tests");
    expect(replies[1].text).toContain("adds VAT in DK");
  });

  it("gives a hanging profile up in Bun too, and starts once tof's files are gone", async () => {
    const box = installedSandbox("opencode");
    const hanging = '{ profiles: [{ name: "hangs", version: 1, level: "normal", claim() { for (;;); } }] }';
    box.write(PLUGIN, box.read(PLUGIN).replace(/(\.plugin\(.*)\);/, `$1, ${hanging});`));
    expect((await runOpenCode(box, opencode, inTurn(tests))).replies[0].text).toContain("adds VAT in DK");
    expect(box.metrics()).toMatchObject([{ outcome: "untouched", reason: "timeout" }]);

    rmSync(box.path(".local/share/tof"), { recursive: true });
    expect((await runOpenCode(box, opencode, inTurn(tests))).replies[0].text).toContain("adds VAT in DK");
  });
});

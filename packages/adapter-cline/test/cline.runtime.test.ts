import { rmSync } from "node:fs";
import { COMMANDS, footerCommand, inTurn, withWebPage } from "@tof/testkit";
import { expectLog } from "@tof/testkit/scenarios";
import { installedSandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { addMcpServer, MCP_STEP, runCline, shell, web } from "./driver.ts";

const PLUGIN = ".cline/plugins/tof.js";
const tests = shell(COMMANDS["test-run"]);

/** The model gets a tool's output as JSON. */
const outputOf = (reply) => JSON.parse(reply?.text ?? "[{}]");

it("filters each command of a call, keeps a failure's exit code, and leads to the original", async () => {
  const box = installedSandbox("cline", ["--no-shim"], "it's a hôme");
  const long = `yes 'waiting for the database' | head -n 600; echo 'error: in the middle'; yes retrying | head -n 900`;
  const script = (replies) =>
    [
      shell(COMMANDS["test-run"], COMMANDS.small, COMMANDS["failing-run"]),
      shell(footerCommand(outputOf(replies[0])[0].result)),
      shell(long),
    ][replies.length];
  const { replies, requests } = await runCline(box, script);
  const [[passing, small, failing], [recovered], [cut]] = replies.map(outputOf);

  expect(passing.result).toMatch(/\[tof: passing tests[\s\S]*# pass 37/);
  expect(requests[1]).not.toContain("adds VAT in DK");
  expect(small).toEqual({ query: COMMANDS.small, result: "hello\n", success: true });
  expect(failing.success).toBe(false);
  expect(failing.result).toMatch(/^\[Command exited with code 1\]\n[\s\S]*\[tof: passing tests[\s\S]*5450 !== 5355/);
  expect(recovered.result).toMatch(/^TAP version 13\n[\s\S]*adds VAT in DK/);
  expect(recovered.result).not.toMatch(/\[tof: |truncated/);
  expect(cut.result).toMatch(/×600.*\nerror: in the middle\n/);
  expect(box.files(".local/state/tof/recovery")).toEqual({});
});

it("shortens a web page and an MCP answer", async () => {
  const box = installedSandbox("cline", ["--scope", "project"]);
  box.tof(["install", "--runtime", "cline"]);
  addMcpServer(box);
  const { replies } = await withWebPage((url) => runCline(box, inTurn(web(url), MCP_STEP)));
  const [[page], { content }] = replies.map(outputOf);
  expectLog(page.result);
  expectLog(content[0].text);
  expect(content[1]).toMatchObject({ type: "image", mimeType: "image/png" });
  // Installed at both scopes, it counts each once.
  expect(box.metrics().map(({ kind }) => kind)).toEqual(["web", "mcp"]);
});

it("shows the originals when profiles hang past Cline's own deadline, and once tof's files are gone", async () => {
  const box = installedSandbox("cline");
  const hanging = '{ profiles: [{ name: "hangs", version: 1, level: "normal", claim() { for (;;); } }] }';
  box.write(PLUGIN, box.read(PLUGIN).replace(/(\.plugin\(.*)\);/, `$1, ${hanging});`));
  const { replies } = await runCline(box, inTurn(shell(COMMANDS["test-run"], COMMANDS["test-run"])));
  expect(replies[0].text.match(/ok \d+ - adds VAT in DK/g)).toHaveLength(2);
  expect(box.metrics()[0]).toMatchObject({ outcome: "untouched", reason: "timeout" });

  rmSync(box.path(".local/share/tof"), { recursive: true });
  expect((await runCline(box, inTurn(tests))).replies[0].text).toContain("adds VAT in DK");
});

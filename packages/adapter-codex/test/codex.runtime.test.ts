import { COMMANDS, inTurn } from "@tof/testkit";
import { installedSandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { DIRECT_MODEL, exec, runCodex, scripted, trustHooks } from "./driver.ts";

it.each([
  ["direct calls", exec, DIRECT_MODEL],
  ["code mode", scripted, []],
])("in %s, shows the model the originals and records metrics", async (_, call, options) => {
  const box = installedSandbox("codex", [], "it's a hôme");
  await trustHooks(box);
  const { replies } = await runCodex(box, inTurn(call(COMMANDS["test-run"]), call(COMMANDS["failing-run"])), options);
  for (const { text } of replies) {
    expect(text).toContain("adds VAT in DK");
    expect(text).not.toContain("[tof:");
  }
  expect(replies[1].text).toMatch(/exited with code 1|"exit_code":1/);
  expect(box.metrics()).toMatchObject(Array(2).fill({ runtime: "codex", outcome: "observed" }));
  expect(box.files(".local/state/tof/recovery")).toEqual({});
});

it("skips the hook until it is trusted, and install says so until then", async () => {
  const box = installedSandbox("codex");
  const install = () => box.tof(["install", "--runtime", "codex"]).stdout;
  await runCodex(box, inTurn(scripted(COMMANDS["test-run"])));
  expect(box.metrics()).toEqual([]);
  expect(install()).toContain("/hooks");
  await trustHooks(box);
  expect(install()).not.toContain("/hooks,");
});

it("with --mcp, lets the model call the server", async () => {
  const box = installedSandbox("codex", ["--mcp"]);
  const input = `text(await tools.mcp__tof__smart_test(${JSON.stringify({ command: COMMANDS["test-run"] })}))`;
  const approval = [
    "-c",
    'mcp_servers.tof.default_tools_approval_mode="approve"',
    "-c",
    "mcp_servers.tof.required=true",
  ];
  const { replies } = await runCodex(box, inTurn({ tool: "exec", input }), approval);
  expect(replies[0].text).toContain("[PASS] 37/38 tests passed");
});

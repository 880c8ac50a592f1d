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

const APPROVAL = ["-c", 'mcp_servers.tof.default_tools_approval_mode="approve"', "-c", "mcp_servers.tof.required=true"];

it("with --mcp, lets the model call the server", async () => {
  const box = installedSandbox("codex", ["--mcp"]);
  const input = `text(await tools.mcp__tof__smart_test(${JSON.stringify({ command: COMMANDS["test-run"] })}))`;
  const { replies } = await runCodex(box, inTurn({ tool: "exec", input }), APPROVAL);
  expect(replies[0].text).toContain("[PASS] 37/38 tests passed");
});

it.each([
  ["direct calls", (name, input) => ({ tool: `mcp__tof.${name}`, input }), DIRECT_MODEL],
  [
    "code mode",
    (name, input) => ({ tool: "exec", input: `text(await tools.mcp__tof__${name}(${JSON.stringify(input)}))` }),
    [],
  ],
])("in %s, gives the server its environment, and cuts no answer or page", async (_, call, options) => {
  const box = installedSandbox("codex", ["--mcp"]);
  Object.assign(box.env, { SSH_AUTH_SOCK: "/run/agent", JAVA_HOME: "/opt/jdk" });
  const lines = (from) => `seq -f '"%g"' ${from} ${from + 30_000}`;
  const command = `echo $SSH_AUTH_SOCK $JAVA_HOME; ${lines(1)}; echo FAILED test_middle; ${lines(40_000)}; exit 1`;
  const script = (replies) =>
    [
      () => call("filtered_shell", { command }),
      () => call("recover_output", { handle: /recover_output (\d{15})/.exec(replies[0].text)?.[1] }),
    ][replies.length]?.();
  const { replies } = await runCodex(box, script, [...options, ...APPROVAL]);
  expect(replies[0].text).toMatch(/\/run\/agent \/opt\/jdk.*FAILED test_middle.*exit code 1/s);
  expect(replies[1].text).toContain("call again with lines");
  for (const { text } of replies) expect(text).not.toContain("truncated");
});

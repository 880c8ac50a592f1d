import { COMMANDS, inTurn } from "@tof/testkit";
import { installedSandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { runGemini, shell } from "./driver.ts";

it("shows the model the originals, and records metrics", async () => {
  const box = installedSandbox("gemini", [], "it's a hôme");
  const { replies } = await runGemini(box, inTurn(shell(COMMANDS["test-run"]), shell(COMMANDS["failing-run"])));
  for (const { text, isError } of replies) {
    expect(text).toContain("adds VAT in DK");
    expect([isError, /\[tof:|hook_context/.test(text)]).toEqual([false, false]);
  }
  expect(replies[1].text).toContain("Exit Code: 1");
  expect(box.metrics()).toMatchObject(Array(2).fill({ runtime: "gemini", outcome: "observed" }));
  expect(box.files(".local/state/tof/recovery")).toEqual({});
});

it("with --mcp, lets the model call the server", async () => {
  const box = installedSandbox("gemini", ["--mcp"]);
  const { replies } = await runGemini(
    box,
    inTurn({ tool: "mcp_tof_smart_test", input: { command: COMMANDS["test-run"] } }),
  );
  expect(replies[0].text).toContain("[PASS] 37/38 tests passed");
});

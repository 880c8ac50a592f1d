import { COMMANDS } from "@tof/testkit";
import { expectLongAnswersToFit, TOF_SERVER } from "@tof/testkit/scenarios";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { runClaude } from "./driver.ts";

it("calls the MCP server's tools, from the entry that tof prints", async () => {
  const box = sandbox();
  box.copyExample();
  box.write(".claude.json", box.tof(["mcp", "--print-config"]).stdout);
  const script = (replies) =>
    [
      { tool: "mcp__tof__smart_test", input: { command: COMMANDS["failing-run"] } },
      { tool: "mcp__tof__recover_output", input: { handle: /\d{15}/.exec(replies[0]?.text)?.[0], grep: "VAT in DK" } },
    ][replies.length];
  const { replies } = await runClaude(box, script, ["mcp__tof"]);
  expect(replies[0].text).toMatch(
    /\[FAIL\] 1 failure:\n1\. unfinished\/coupons\.test\.js:\d+ takes a coupon off before VAT/,
  );
  expect(replies[1].text).toMatch(/^\d+:.*adds VAT in DK/);
});

it("shows tof's long answers whole", async () => {
  const box = sandbox();
  box.write(".claude.json", { mcpServers: { tof: TOF_SERVER } });
  await expectLongAnswersToFit(
    (script) => runClaude(box, script, ["mcp__tof"]),
    (tool, input) => ({ tool: `mcp__tof__${tool}`, input }),
  );
});

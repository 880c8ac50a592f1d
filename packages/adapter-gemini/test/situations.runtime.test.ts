import { COMMANDS, inTurn } from "@tof/testkit";
import { arranged } from "@tof/testkit/situations";
import { expect, it } from "vitest";
import { runGemini, shell } from "./driver.ts";
import { SITUATIONS } from "./situations.ts";

it.each(SITUATIONS.filter(({ untried }) => !untried))("does as doctor says with $name", async (situation) => {
  const box = await arranged("gemini", situation);
  const { requests } = await runGemini(box, inTurn(shell(COMMANDS["test-run"])));
  expect(box.metrics()).toHaveLength(situation.stops === "filtering" ? 0 : 1);
  expect(requests.join()).not.toContain("mcp_tof_");
});

import { COMMANDS, inTurn } from "@tof/testkit";
import { installedSandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { DIRECT_MODEL, exec, runCodex, trustHooks } from "./driver.ts";
import { SITUATIONS } from "./situations.ts";

it.each(SITUATIONS.filter(({ untried }) => !untried))("does as doctor says with $name", async (situation) => {
  const box = installedSandbox("codex", situation.options);
  await trustHooks(box);
  situation.arrange(box);
  const { requests } = await runCodex(box, inTurn(exec(COMMANDS["test-run"])), DIRECT_MODEL);
  expect(box.metrics()).toHaveLength(situation.stops === "filtering" ? 0 : 1);
  expect(requests.join()).not.toContain("mcp__tof");
});

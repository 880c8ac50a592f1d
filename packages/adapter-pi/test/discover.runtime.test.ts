import { DISCOVERABLE, inTurn, stockWarehouse } from "@tof/testkit";
import { expectDiscoverToSaveOn, readEditRead } from "@tof/testkit/scenarios";
import { expectDiscoverToAgree, sandbox } from "@tof/testkit/vitest";
import { it } from "vitest";
import { addMcpServer, bash, drive, hasFd, hasMcp, MCP_STEP, runPi, VERSIONS } from "./driver.ts";

it.each(VERSIONS.filter(({ canRun }) => canRun))("replays the transcript that pi $version wrote", async (pi) => {
  const box = sandbox();
  box.copyExample();
  const { replies } = await runPi(box, pi, inTurn(...DISCOVERABLE.map((command) => bash(command))));
  expectDiscoverToAgree(
    box,
    replies.map(({ text }) => text),
  );

  const agent = drive(pi);
  stockWarehouse(box);
  addMcpServer(box);
  await agent.run(box, inTurn(...readEditRead(agent), agent.search, agent.list, ...(hasMcp(pi) ? [MCP_STEP] : [])));
  expectDiscoverToSaveOn(box, ["shell", "search", ...(hasFd ? ["list"] : []), ...(hasMcp(pi) ? ["mcp"] : [])]);
});

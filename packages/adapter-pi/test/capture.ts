/** `npm run capture -- pi`: saves what both versions of pi hand an extension, and what the model then reads. */
import { capture, inTurn, kindSteps, shellSteps, stockWarehouse } from "@tof/testkit";
import { addMcpServer, bash, drive, hasMcp, MCP_STEP, recordPayloads, VERSIONS } from "./driver.ts";

for (const pi of VERSIONS) {
  const agent = drive(pi);
  const steps = {
    ...kindSteps(agent),
    ...shellSteps(bash),
    timeout: bash("yes tick | head -n 300; sleep 20", { timeout: 1 }),
    ...(hasMcp(pi) && { mcp: MCP_STEP }),
  };
  await capture("pi", async (box) => {
    stockWarehouse(box);
    addMcpServer(box);
    const log = recordPayloads(box);
    const { replies } = await agent.run(box, inTurn(...Object.values(steps)));
    const names = Object.keys(steps).map((name) => `v${pi.version[0]}-${name}`);
    return { version: pi.version, names, payloads: log.read(), replies: replies };
  });
}

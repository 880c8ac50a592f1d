/** `npm run capture -- pi`: saves what both versions of pi hand an extension, and what the model then reads. */
import { capture, inTurn, kindSteps, shellSteps, stockWarehouse } from "@tof/testkit";
import { addMcpServer, bash, drive, hasMcp, MCP_STEP, recordPayloads, runPi, SCRIPT_STEP, VERSIONS } from "./driver.ts";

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
    return { version: pi.version, names, payloads: log.read(), replies };
  });
  if (!hasMcp(pi)) continue;

  for (const [name, event] of Object.entries({ "v1-script": "tool_result", "v1-turn-end": "turn_end" }))
    await capture("pi", async (box) => {
      addMcpServer(box, "codemode");
      const log = recordPayloads(box, event);
      const { replies } = await runPi(box, pi, inTurn(SCRIPT_STEP), ["--system-prompt", "Be brief."]);
      // The first result is that of the call inside the script, and the last turn has no result.
      const payload = log.read().at(event === "tool_result" ? -1 : 0);
      return { version: pi.version, names: [name], payloads: [payload], replies };
    });
}

import { expectLongAnswersToFit, TOF_SERVER } from "@tof/testkit/scenarios";
import { sandbox } from "@tof/testkit/vitest";
import { it } from "vitest";
import { hasMcp, runPi, VERSIONS } from "./driver.ts";

const pi = VERSIONS.find(hasMcp);

it.runIf(pi.canRun).each([{}, { protocol: "2026-07-28" }])("shows tof's long answers whole, with %j", async (more) => {
  const box = sandbox();
  box.write(".pi/agent/mcp.json", { mcpServers: { tof: { ...TOF_SERVER, exposure: "direct", ...more } } });
  await expectLongAnswersToFit(
    (script) => runPi(box, pi, script),
    (tool, input) => ({ tool: `mcp__tof__${tool}`, input }),
  );
});

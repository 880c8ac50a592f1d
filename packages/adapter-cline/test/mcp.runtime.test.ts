import { expectLongAnswersToFit, TOF_SERVER } from "@tof/testkit/scenarios";
import { sandbox } from "@tof/testkit/vitest";
import { it } from "vitest";
import { runCline } from "./driver.ts";

it("shows tof's long answers whole", async () => {
  const box = sandbox();
  box.write(".cline/data/settings/cline_mcp_settings.json", { mcpServers: { tof: TOF_SERVER } });
  await expectLongAnswersToFit(
    (script) => runCline(box, script),
    (tool, input) => ({ tool: `tof__${tool}`, input }),
  );
});

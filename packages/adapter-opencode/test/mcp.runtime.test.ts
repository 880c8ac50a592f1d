import { expectLongAnswersToFit, TOF_SERVER } from "@tof/testkit/scenarios";
import { sandbox } from "@tof/testkit/vitest";
import { it } from "vitest";
import { OPENCODE_1 } from "./driver.ts";

it("shows tof's long answers whole", async () => {
  const box = sandbox();
  const settings = { mcp: { tof: { type: "local", command: [TOF_SERVER.command, ...TOF_SERVER.args] } } };
  await expectLongAnswersToFit(
    (script) => OPENCODE_1.run(box, script, { settings }),
    (tool, input) => ({ tool: `tof_${tool}`, input }),
  );
});

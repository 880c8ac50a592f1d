/** `npm run capture -- opencode`: saves what both versions of OpenCode hand a plugin, and what the model then reads. */
import { capture, inTurn, shellSteps } from "@tof/testkit";
import { recordPayloads, runOpenCode, VERSIONS } from "./driver.ts";

for (const opencode of VERSIONS) {
  const steps = {
    ...shellSteps(opencode.shell),
    timeout: opencode.shell("yes tick | head -n 300; sleep 20", { timeout: 1000 }),
    "read-tool": {
      tool: "read",
      input: opencode.major === 1 ? { filePath: "package.json" } : { path: "package.json" },
    },
  };
  await capture("opencode", async (box) => {
    const log = recordPayloads(box);
    const { replies } = await runOpenCode(box, opencode, inTurn(...Object.values(steps)));
    return {
      version: opencode.version,
      names: Object.keys(steps).map((name) => `v${opencode.major}-${name}`),
      payloads: log.read(),
      replies,
    };
  });
}

/** `npm run capture -- pi`: saves what both versions of pi hand an extension, and what the model then reads. */
import { capture, inTurn, shellSteps } from "@tof/testkit";
import { bash, recordPayloads, runPi, VERSIONS } from "./driver.ts";

const steps = {
  ...shellSteps(bash),
  timeout: bash("yes tick | head -n 300; sleep 20", { timeout: 1 }),
  "read-tool": { tool: "read", input: { path: "package.json" } },
};

for (const pi of VERSIONS) {
  await capture("pi", async (box) => {
    const log = recordPayloads(box);
    const { replies } = await runPi(box, pi, inTurn(...Object.values(steps)));
    const names = Object.keys(steps).map((name) => `v${pi.version[0]}-${name}`);
    return { version: pi.version, names, payloads: log.read(), replies };
  });
}

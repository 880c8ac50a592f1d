/** `npm run capture -- copilot`: saves what the real Copilot CLI sends to a hook, and what its model then reads. */
import { capture, inTurn, shellSteps } from "@tof/testkit";
import { bash, recordPayloads, runCopilot } from "./driver.ts";
import pins from "./runtime.json";

const steps = {
  ...shellSteps(bash),
  background: bash("echo first; sleep 1", { mode: "async", shellId: "s1" }),
  "read-background": { tool: "read_bash", input: { shellId: "s1", delay: 2 } },
};

await capture("copilot", async (box) => {
  const log = recordPayloads(box);
  const { replies } = await runCopilot(box, inTurn(...Object.values(steps)), ["shell"]);
  return {
    version: pins["@github/copilot"],
    names: [...Object.keys(steps), "session-end"],
    payloads: log.read(),
    replies,
  };
});

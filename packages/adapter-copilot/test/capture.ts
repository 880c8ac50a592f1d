/** `npm run capture -- copilot`: saves what the real Copilot CLI sends to a hook, and what its model then reads. */
import { capture, inTurn, shellSteps } from "@tof/testkit";
import { bash, KIND_RULES, recordPayloads, runCopilot, setUpKinds } from "./driver.ts";
import pins from "./runtime.json";

await capture("copilot", async (box) => {
  const steps = {
    ...shellSteps(bash),
    ...setUpKinds(box),
    background: bash("echo first; sleep 1", { mode: "async", shellId: "s1" }),
    "read-background": { tool: "read_bash", input: { shellId: "s1", delay: 2 } },
  };
  const log = recordPayloads(box);
  const { replies } = await runCopilot(box, inTurn(...Object.values(steps)), KIND_RULES);
  return {
    version: pins["@github/copilot"],
    names: [...Object.keys(steps), "session-end"],
    payloads: log.read(),
    replies,
  };
});

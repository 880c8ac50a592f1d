/** `npm run capture -- gemini`: saves what the real Gemini CLI sends to a hook, and what its model then reads. */
import { capture, inTurn, PayloadLog, shellSteps } from "@tof/testkit";
import { runGemini, shell } from "./driver.ts";
import pins from "./runtime.json";

const steps = { ...shellSteps(shell), "read-tool": { tool: "read_file", input: { file_path: "package.json" } } };

await capture("gemini", async (box) => {
  const log = new PayloadLog(box);
  box.write(".gemini/settings.json", {
    hooks: { AfterTool: [{ hooks: [{ type: "command", command: log.command }] }] },
  });
  const { replies } = await runGemini(box, inTurn(...Object.values(steps)));
  return { version: pins["@google/gemini-cli"], names: Object.keys(steps), payloads: log.read(), replies };
});

/** `npm run capture -- codex`: saves what the real Codex sends to a hook, and what its model then reads. */
import { COMMANDS, capture, inTurn, PayloadLog, shellSteps } from "@tof/testkit";
import { DIRECT_MODEL, exec, runCodex, scripted, trustHooks } from "./driver.ts";
import pins from "./runtime.json";

const direct = shellSteps(exec);

await capture("codex", async (box) => {
  const log = new PayloadLog(box);
  box.write(".codex/hooks.json", {
    hooks: { PostToolUse: [{ matcher: "Bash", hooks: [{ type: "command", command: log.command }] }] },
  });
  await trustHooks(box);
  const sessions = [
    await runCodex(box, inTurn(...Object.values(direct)), DIRECT_MODEL),
    await runCodex(box, inTurn(scripted(COMMANDS["test-run"]))),
  ];
  return {
    version: pins["@openai/codex"],
    names: [...Object.keys(direct), "code-mode"],
    payloads: log.read(),
    replies: sessions.flatMap(({ replies }) => replies),
  };
});

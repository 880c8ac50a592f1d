import { DISCOVERABLE, inTurn } from "@tof/testkit";
import { expectDiscoverToAgree, sandbox } from "@tof/testkit/vitest";
import { it } from "vitest";
import { bash, runClaude } from "./driver.ts";

it("replays the transcript that Claude Code wrote", async () => {
  const box = sandbox();
  box.copyExample();
  const { replies } = await runClaude(box, inTurn(...DISCOVERABLE.map((command) => bash(command))), ["Bash"]);
  expectDiscoverToAgree(
    box,
    replies.map(({ text }) => text),
  );
});

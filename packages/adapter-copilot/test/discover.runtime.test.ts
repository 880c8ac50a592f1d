import { DISCOVERABLE, inTurn } from "@tof/testkit";
import { expectDiscoverToAgree, sandbox } from "@tof/testkit/vitest";
import { it } from "vitest";
import { bash, runCopilot } from "./driver.ts";

it("replays the transcript that Copilot wrote", async () => {
  const box = sandbox();
  box.copyExample();
  const { replies } = await runCopilot(box, inTurn(...DISCOVERABLE.map((command) => bash(command))), ["shell"]);
  expectDiscoverToAgree(
    box,
    replies.map(({ text }) => text.replace(/<shellId: .*>$/, "")),
  );
});

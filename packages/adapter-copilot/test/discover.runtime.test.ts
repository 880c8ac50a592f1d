import { DISCOVERABLE, inTurn } from "@tof/testkit";
import { expectDiscoverToSaveOn } from "@tof/testkit/scenarios";
import { expectDiscoverToAgree, sandbox } from "@tof/testkit/vitest";
import { it } from "vitest";
import { bash, KIND_RULES, runCopilot, setUpKinds } from "./driver.ts";

it("replays the transcript that Copilot wrote", async () => {
  const box = sandbox();
  box.copyExample();
  const { replies } = await runCopilot(box, inTurn(...DISCOVERABLE.map((command) => bash(command))), ["shell"]);
  expectDiscoverToAgree(
    box,
    replies.map(({ text }) => text.replace(/<shellId: .*>$/, "")),
  );

  const kinds = setUpKinds(box);
  await runCopilot(box, inTurn(...Object.values(kinds), kinds.read), KIND_RULES);
  expectDiscoverToSaveOn(box, ["shell", "search", "list", "mcp"]);
});

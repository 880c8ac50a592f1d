import { DISCOVERABLE, inTurn } from "@tof/testkit";
import { expectDiscoverToAgree, sandbox } from "@tof/testkit/vitest";
import { it } from "vitest";
import { DIRECT_MODEL, exec, runCodex, scripted } from "./driver.ts";

it.each([
  ["direct calls", exec, DIRECT_MODEL, (body) => body],
  ["code mode", scripted, [], (body) => JSON.parse(body).output],
])("replays the transcript that Codex wrote of %s, as out of reach", async (_, call, options, outputIn) => {
  const box = sandbox();
  box.copyExample();
  const { replies } = await runCodex(box, inTurn(...DISCOVERABLE.map(call)), options);
  expectDiscoverToAgree(
    box,
    replies.map(({ text }) => outputIn(text.split("\nOutput:\n")[1])),
    false,
  );
});

import { DISCOVERABLE, inTurn } from "@tof/testkit";
import { expectDiscoverToAgree, sandbox } from "@tof/testkit/vitest";
import { it } from "vitest";
import { bash, runPi, VERSIONS } from "./driver.ts";

it.each(VERSIONS.filter(({ canRun }) => canRun))("replays the transcript that pi $version wrote", async (pi) => {
  const box = sandbox();
  box.copyExample();
  const { replies } = await runPi(box, pi, inTurn(...DISCOVERABLE.map((command) => bash(command))));
  expectDiscoverToAgree(
    box,
    replies.map(({ text }) => text),
  );
});

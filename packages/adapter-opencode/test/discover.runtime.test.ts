import { DISCOVERABLE, inTurn } from "@tof/testkit";
import { expectDiscoverToAgree, sandbox } from "@tof/testkit/vitest";
import { it } from "vitest";
import { runOpenCode, VERSIONS } from "./driver.ts";

it.each(VERSIONS)("replays the database that OpenCode $version wrote", async (opencode) => {
  const box = sandbox();
  box.copyExample();
  const { replies } = await runOpenCode(
    box,
    opencode,
    inTurn(...DISCOVERABLE.map((command) => opencode.shell(command))),
  );
  expectDiscoverToAgree(
    box,
    replies.map(({ text }) => text),
  );
});

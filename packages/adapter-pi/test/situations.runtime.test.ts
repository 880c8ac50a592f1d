import { COMMANDS, inTurn } from "@tof/testkit";
import { arranged } from "@tof/testkit/situations";
import { expect, it } from "vitest";
import { bash, runPi, VERSIONS } from "./driver.ts";
import { SITUATIONS } from "./situations.ts";

const newest = VERSIONS.at(-1);

it.runIf(newest.canRun).each(SITUATIONS)("does as doctor says with $name", async (situation) => {
  const { replies } = await runPi(await arranged("pi", situation), newest, inTurn(bash(COMMANDS["test-run"])));
  expect(replies[0].text.includes("[tof:")).toBe(situation.stops === "nothing");
});

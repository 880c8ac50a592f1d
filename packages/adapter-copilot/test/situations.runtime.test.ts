import { COMMANDS, footerCommand } from "@tof/testkit";
import { arranged } from "@tof/testkit/situations";
import { expect, it } from "vitest";
import { bash, runCopilot } from "./driver.ts";
import { SITUATIONS } from "./situations.ts";

const isWhole = ({ text }) => text.includes("adds VAT in DK");

function script([first, second]) {
  if (!first) return bash(COMMANDS["test-run"]);
  return second || isWhole(first) ? undefined : bash(footerCommand(first.text));
}

it.each(SITUATIONS)("does as doctor says with $name", async (situation) => {
  const [shown, recovered] = (await runCopilot(await arranged("copilot", situation), script, ["shell(node:*)"]))
    .replies;
  const afterFiltering = () => (isWhole(recovered) ? "nothing" : "recovery");
  expect(isWhole(shown) ? "filtering" : afterFiltering()).toBe(situation.stops);
});

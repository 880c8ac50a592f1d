import { rmSync } from "node:fs";
import { COMMANDS, footerCommand } from "@tof/testkit";
import { arranged } from "@tof/testkit/situations";
import { expect, it } from "vitest";
import { bash, runClaude } from "./driver.ts";
import { SITUATIONS } from "./situations.ts";

const PASSING_TEST = "adds VAT in DK";
const recoverAfter = ({ text }) => (text.includes(PASSING_TEST) ? undefined : bash(footerCommand(text)));
const script = ([first, second]) => (first ? (second ? undefined : recoverAfter(first)) : bash(COMMANDS["test-run"]));

it.each(SITUATIONS.filter(({ untried }) => !untried))("does as doctor says with $name", async (situation) => {
  const box = await arranged("claude", situation);
  // The part is the hook, which counts only where the module does not load.
  if (situation.stops === "part") rmSync(box.path(".claude/skills"), { recursive: true });
  const [shown, recovered] = (await runClaude(box, script, ["Bash(node:*)"])).replies;
  const stopped = shown.text.includes(PASSING_TEST) ? "filtering" : recovered.isError ? "recovery" : "nothing";
  expect(stopped).toBe(situation.stops === "part" ? "filtering" : situation.stops);
});

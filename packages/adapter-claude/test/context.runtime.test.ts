import { oneByOne } from "@tof/testkit";
import { expectOnlyGrowth } from "@tof/testkit/scenarios";
import { expect, it } from "vitest";
import { bash, runClaude } from "./driver.ts";
import { EDIT, installed, READ } from "./session.ts";
import { Terminal, until } from "./terminal.ts";

const TOOLS = ["Read", "Edit", "Bash"];
const NOISY = bash("yes tick | head -n 300");

it("changes no earlier result, through a resume and a fork", async () => {
  const box = installed();
  const first = await runClaude(box, oneByOne(READ, NOISY, EDIT), TOOLS);
  const resumed = await runClaude(box, oneByOne(READ), TOOLS, {}, { args: ["--continue"] });
  const forked = await runClaude(box, oneByOne(NOISY), TOOLS, {}, { args: ["--continue", "--fork-session"] });
  expect(forked.contexts.at(-1).map(({ text }) => text.includes("[tof: "))).toEqual([true, true, false, true, true]);
  expectOnlyGrowth([first, resumed, forked].flatMap(({ contexts }) => contexts));
});

it("shows the conversation's saving under the prompt, until it is cleared", async () => {
  const box = installed();
  await Terminal.during(box, async (terminal) => {
    await terminal.say("read it", READ, NOISY);
    const sum = (field) => box.metrics().reduce((total, metric) => total + metric[field], 0);
    const saved = sum("bytesIn") - sum("bytesOut");
    const share = Math.floor((100 * saved) / sum("bytesIn"));
    expect(terminal.screen).toContain(
      `saved ${(saved / 1000).toFixed(1)} kB, ${share}% of this conversation's tool output`,
    );
    await terminal.press("/clear", "Enter");
    await until(
      () => "the line to go",
      () => !terminal.screen.includes("tool output"),
    );
  });
});

import { rmSync } from "node:fs";
import { footerCommand } from "@tof/testkit";
import { arranged } from "@tof/testkit/situations";
import { expect, it } from "vitest";
import { bash, runClaude } from "./driver.ts";
import { SITUATIONS } from "./situations.ts";

const NOISE = bash(`node -e 'console.log("tick\\n".repeat(300))'`);
const recoverAfter = ({ text }) => (text.includes(" original: ") ? bash(footerCommand(text)) : undefined);
const script = ([first, second]) => (first ? (second ? undefined : recoverAfter(first)) : NOISE);

function whatIsStopped(shown, recovered) {
  if (!shown.text.includes("[tof: ")) return "filtering";
  return recovered?.isError === false ? "nothing" : "recovery";
}

it.each(SITUATIONS.filter(({ untried }) => !untried))("does as doctor says with $name", async (situation) => {
  const box = await arranged("claude", situation);
  // The part is the hook, which counts only where the module does not load.
  if (situation.stops === "part") rmSync(box.path(".claude/skills"), { recursive: true });
  const [shown, recovered] = (await runClaude(box, script, ["Bash(node:*)"])).replies;
  const stopped = whatIsStopped(shown, recovered);
  // Whether an untrusted folder's shell may run it depends on how Claude Code was started.
  if (!situation.name.includes("untrusted")) expect(recovered?.isError).not.toBe(true);
  expect(stopped).toBe(situation.stops === "part" ? "filtering" : situation.stops);
});

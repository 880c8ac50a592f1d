import { DISCOVERABLE, inTurn, withTrueUsage } from "@tof/testkit";
import { expectDiscoverToAgree, installedSandbox, sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { bash, read, runClaude } from "./driver.ts";

const SOURCE = Array.from({ length: 300 }, (_, at) => `export const price${at} = total(order);\n`).join("");

function converse(box, ...steps) {
  box.copyExample();
  const script = inTurn(...steps, ...DISCOVERABLE.map((command) => bash(command)));
  return runClaude(box, withTrueUsage(script), ["Bash", "Read"]);
}

it("replays the transcript that Claude Code wrote", async () => {
  const box = sandbox();
  const { replies } = await converse(box);
  expectDiscoverToAgree(
    box,
    replies.map(({ text }) => text),
  );
});

it("reports about as much input saved as the same conversation really sends less with tof", async () => {
  const reportOn = async (box, command) => {
    await converse(box, read(box.write(`${box.project}/prices.ts`, SOURCE)));
    return JSON.parse(box.tof([command, "--json"]).stdout);
  };
  const without = await reportOn(sandbox(), "discover");
  const withTof = await reportOn(installedSandbox("claude"), "stats");
  // The read has no handle, so it is found by its time and size.
  expect(withTof).toMatchObject({ foundInTranscripts: 3, input: { requests: 5 } });
  const reallySaved = without.input.withoutTof - withTof.input.withTof;
  for (const { input } of [without, withTof]) {
    // The scripted model counts three characters as a token, and so differs from the estimate.
    expect((input.withoutTof - input.withTof) / reallySaved).toBeGreaterThan(0.7);
    expect((input.withoutTof - input.withTof) / reallySaved).toBeLessThan(1.3);
  }
});

import * as scenarios from "@tof/opencode-api/scenarios";
import { describe, it } from "vitest";
import { VERSIONS } from "./driver.ts";

describe.each(VERSIONS)("OpenCode $version", (opencode) => {
  it("shows the model filtered runs, passing, failing and long, and the originals through the tool", () =>
    scenarios.expectCommands(opencode));
  it("shows the error and the end of a long run, and filters a saved output", () => scenarios.expectLongRuns(opencode));
  it("shortens a search, a listing, a web page and an MCP answer", () => scenarios.expectOtherKinds(opencode));
  it("numbers a read sparsely, and gives a re-read whole", () => scenarios.expectReads(opencode));
  it("sends a re-read whole that the release stored with a short form, and obeys tool_output", () =>
    scenarios.expectReleasedSessionAndLimits(opencode));
  it("gives a subagent whole reads, and a footer only if it can follow it", () => scenarios.expectSubagents(opencode));
  it("shows no secret that a plugin before or after it redacts", () => scenarios.expectRedaction(opencode));
  it("gives a hanging profile up, and starts once tof's files are gone", () =>
    scenarios.expectFaultsToCostNothing(opencode));
});

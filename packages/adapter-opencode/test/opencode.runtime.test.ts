import * as scenarios from "@tof/opencode-api/scenarios";
import { describe, it } from "vitest";
import { VERSIONS } from "./driver.ts";

describe.each(VERSIONS)("OpenCode $version", (opencode) => {
  it("shows the model filtered runs, passing, failing and long, and the originals through the tool", () =>
    scenarios.expectCommands(opencode));
  it("shortens a search, a listing, a web page and an MCP answer", () => scenarios.expectOtherKinds(opencode));
  it("numbers a first read sparsely, and refers to it after an edit", () => scenarios.expectReads(opencode));
  it("sends the same results after a resume and a fork", () => scenarios.expectResumeAndFork(opencode));
  it.runIf(opencode.major === 1)("sends a whole read after an undo", () => scenarios.expectRewind(opencode));
  it("sends no reference without its target around a compaction", () => scenarios.expectCompaction(opencode));
  it("gives a subagent whole reads, and recovery in its shell", () => scenarios.expectSubagent(opencode));
  it("reads no saved output beside a plugin that redacts", () => scenarios.expectRedaction(opencode));
  it("gives a hanging profile up, and starts once tof's files are gone", () =>
    scenarios.expectFaultsToCostNothing(opencode));
});

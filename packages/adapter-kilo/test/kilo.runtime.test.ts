import * as scenarios from "@tof/opencode-api/scenarios";
import { it } from "vitest";
import { KILO } from "./driver.ts";

it("shows the model filtered runs, passing, failing and long, and the originals through the tool", () =>
  scenarios.expectCommands(KILO));
it("shortens a search, a listing, a web page and an MCP answer", () => scenarios.expectOtherKinds(KILO));
it("numbers a first read sparsely, and refers to it after an edit", () => scenarios.expectReads(KILO));
it("sends the same results after a resume and a fork", () => scenarios.expectResumeAndFork(KILO));
it("sends a whole read after an undo", () => scenarios.expectRewind(KILO));
it("sends no reference without its target around a compaction", () => scenarios.expectCompaction(KILO));
it("gives a subagent whole reads, and recovery in its shell", () => scenarios.expectSubagent(KILO));
it("reads no saved output beside a plugin that redacts", () => scenarios.expectRedaction(KILO));
it("gives a hanging profile up, and starts once tof's files are gone", () => scenarios.expectFaultsToCostNothing(KILO));
it("replays the database that Kilo wrote", () => scenarios.expectDiscovery(KILO));

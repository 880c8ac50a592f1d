import * as scenarios from "@tof/opencode-api/scenarios";
import { it } from "vitest";
import { KILO } from "./driver.ts";

it("shows the model filtered runs, passing, failing and long, and the originals through the tool", () =>
  scenarios.expectCommands(KILO));
it("shows the error and the end of a long run, and filters a saved output", () => scenarios.expectLongRuns(KILO));
it("shortens a search, a listing, a web page and an MCP answer", () => scenarios.expectOtherKinds(KILO));
it("numbers a read sparsely, and gives a re-read whole", () => scenarios.expectReads(KILO));
it("sends a re-read whole that the release stored with a short form, and obeys tool_output", () =>
  scenarios.expectReleasedSessionAndLimits(KILO));
it("gives a subagent whole reads, and a footer only if it can follow it", () => scenarios.expectSubagents(KILO));
it("shows no secret that a plugin before or after it redacts", () => scenarios.expectRedaction(KILO));
it("gives a hanging profile up, and starts once tof's files are gone", () => scenarios.expectFaultsToCostNothing(KILO));
it("replays the database that Kilo wrote", () => scenarios.expectDiscovery(KILO));

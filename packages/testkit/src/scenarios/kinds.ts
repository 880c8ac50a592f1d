import { expect } from "vitest";
import type { Sandbox } from "../sandbox.ts";
import { WAREHOUSE } from "../tools/warehouse.ts";

const timesIn = (text: string, part: string): number => text.split(part).length - 1;

/** Every hit stays, and no file is named twice. */
export function expectSearch(shown: string, hits = WAREHOUSE.hits): void {
  for (const hit of hits) expect(shown).toContain(hit);
  expect(timesIn(shown, "depot-1.txt")).toBe(1);
}

/** Every file stays, and their folder is named once. */
export function expectListing(shown: string, depots = WAREHOUSE.depots): void {
  for (const depot of depots) expect(shown).toContain(depot);
  expect(timesIn(shown, WAREHOUSE.depotFolder)).toBe(1);
}

/** What the web page and the MCP server answer. */
export function expectLog(shown: string): void {
  expect(timesIn(shown, "waiting for the depot")).toBe(1);
  expect(shown).toMatch(/×200[\s\S]*error: the depot is closed/);
}

/** `tof discover` reads every row of the sandbox's transcripts, and finds a saving in these kinds and no other. */
export function expectDiscoverToSaveOn(box: Sandbox, kinds: string[]): void {
  const { byKind, skipped } = JSON.parse(box.tof(["discover", "--json"]).stdout);
  const saving = (byKind as { name: string; saved: { normal: { bytes: number } } }[])
    .filter(({ saved }) => saved.normal.bytes > 0)
    .map(({ name }) => name);
  expect(saving.toSorted()).toEqual(kinds.toSorted());
  expect(skipped).toMatchObject({ unknownRows: 0, damagedRows: 0, unreadFiles: [] });
}

/** `tof stats` finds each result that tof changed in the sandbox's transcripts, and the project by its name. */
export function expectStatsToFindEveryResult(box: Sandbox): void {
  const { filtered, foundInTranscripts } = JSON.parse(box.tof(["stats", "--json"], { cwd: box.root }).stdout);
  expect(foundInTranscripts).toBeGreaterThan(0);
  expect(foundInTranscripts).toBe(filtered.total.shortened + filtered.total.lengthened);
  expect(filtered.byProject).toMatchObject([{ name: box.project }]);
}

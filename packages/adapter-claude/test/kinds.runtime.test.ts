import { WAREHOUSE } from "@tof/testkit";
import { expectOnlyGrowth } from "@tof/testkit/scenarios";
import { describe, expect, it } from "vitest";
import { VERSIONS } from "./driver.ts";
import { KINDS, runEveryKind } from "./kinds.ts";
import { installed } from "./session.ts";

const NUMBER = /^(\d+)\t/;

const numbered = (source) =>
  source
    .split("\n")
    .map((line, at) => `${at + 1}\t${line}`)
    .join("\n");

/** The file that a reader would take a result for. Every number shown must be true. */
function fileIn(text) {
  const lines = [];
  for (const line of text.split("\n")) {
    if (line.startsWith("[tof: ")) continue;
    if (NUMBER.test(line)) expect(Number.parseInt(line, 10)).toBe(lines.length + 1);
    // Claude Code trims the tab after the number of a last, empty line.
    lines.push(line === String(lines.length + 1) ? "" : line.replace(NUMBER, ""));
  }
  return lines;
}

describe.each(VERSIONS)("Claude Code %s", (version) => {
  it("shortens every kind of result, and gives a re-read whole", async () => {
    const box = installed();
    const { replies, requests, contexts } = await runEveryKind(box, version);
    const shown = Object.fromEntries(KINDS.map((kind, at) => [kind, replies[at].text]));
    const edited = WAREHOUSE.source.replace(WAREHOUSE.edit.old, WAREHOUSE.edit.new);
    const textOf = (lines) => `${lines.join("\n").trimEnd()}\n`;

    expect(shown.read.length).toBeLessThan(numbered(WAREHOUSE.source).length - 500);
    expect(textOf(fileIn(shown.read))).toBe(WAREHOUSE.source);
    expect(box.read(`../project/${WAREHOUSE.file}`)).toBe(edited);
    expect(textOf(fileIn(shown["re-read"]))).toBe(edited);

    for (const hit of WAREHOUSE.hits) expect(shown.search).toContain(hit);
    for (const depot of WAREHOUSE.depots) expect(shown.list).toContain(depot);
    for (const kind of ["search", "list"]) expect(shown[kind].split(WAREHOUSE.depotFolder).length).toBeLessThan(15);
    for (const kind of ["web", "mcp"]) expect(shown[kind]).toMatch(/×200.*\nerror: the depot is closed\n/);
    expect(requests.at(-1)).toContain('"type":"image"');

    expect(shown.command).toMatch(/×300[\s\S]*tof-recover \d+\n+Shell cwd was reset/);
    expect(shown["saved-output"]).toContain("×2500");
    expect(shown.failure).toMatch(/^Exit code 1\n[\s\S]*\[tof: passing tests[\s\S]*5450 !== 5355/);
    expect(KINDS.filter((_, at) => replies[at].isError)).toEqual(["failure"]);
    for (const kind of ["edit", "write"]) expect(shown[kind]).not.toContain("[tof:");
    // WebFetch asks a second model, whose request holds no results.
    expectOnlyGrowth(contexts.filter((results) => results.length > 0));
  });
});

import { footerCommand, inTurn, oneByOne, WAREHOUSE } from "@tof/testkit";
import { describe, expect, it } from "vitest";
import { bash, delegate, runClaude, VERSIONS } from "./driver.ts";
import { KINDS, runEveryKind } from "./kinds.ts";
import { installed, READ, READ_MOST, REFERRED_LINE, refers } from "./session.ts";

const NUMBER = /^(\d+)\t/;
const REFERENCE = /^\[tof: lines (\d+)-(\d+) .*lines (\d+)-\d+ of /;

const numbered = (source) =>
  source
    .split("\n")
    .map((line, at) => `${at + 1}\t${line}`)
    .join("\n");

/** The file that a reader would take a result for. Every number shown must be true. */
function fileIn(text, earlier = []) {
  const lines = [];
  for (const line of text.split("\n")) {
    const [, first, last, from] = REFERENCE.exec(line)?.map(Number) ?? [];
    if (first) lines.push(...earlier.slice(from - 1, from + last - first));
    if (line.startsWith("[tof: ")) continue;
    if (NUMBER.test(line)) expect(Number.parseInt(line, 10)).toBe(lines.length + 1);
    // Claude Code trims the tab after the number of a last, empty line.
    lines.push(line === String(lines.length + 1) ? "" : line.replace(NUMBER, ""));
  }
  return lines;
}

describe.each(VERSIONS)("Claude Code %s", (version) => {
  it("shortens every kind of result, and refers to what was read", async () => {
    const box = installed();
    const { replies, requests } = await runEveryKind(box, version);
    const shown = Object.fromEntries(KINDS.map((kind, at) => [kind, replies[at].text]));
    const edited = WAREHOUSE.source.replace(WAREHOUSE.edit.old, WAREHOUSE.edit.new);
    const textOf = (lines) => `${lines.join("\n").trimEnd()}\n`;

    expect(shown.read.length).toBeLessThan(numbered(WAREHOUSE.source).length - 500);
    expect(textOf(fileIn(shown.read))).toBe(WAREHOUSE.source);
    expect(box.read(`../project/${WAREHOUSE.file}`)).toBe(edited);
    if (version === "2.1.328") expect(refers(shown["re-read"])).toBe(false);
    else expect(shown["re-read"].length).toBeLessThan(numbered(edited).length / 5);
    expect(textOf(fileIn(shown["re-read"], fileIn(shown.read)))).toBe(edited);
    expect(textOf(fileIn(shown["asked-again"]))).toBe(edited);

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
  });
});

it("gives a subagent all of a file that its parent has read, and the reverse", async () => {
  const box = installed();
  const script = oneByOne(READ_MOST, delegate("Look"), READ, READ_MOST, undefined);
  const { replies } = await runClaude(box, script, ["Agent"]);
  expect(replies[1].text).toContain(REFERRED_LINE);
  expect(replies.map(({ text }) => refers(text))).toEqual([false, false, true, false]);

  const parentLast = await runClaude(box, oneByOne(delegate("Look"), READ, undefined, READ_MOST), ["Agent"]);
  expect(parentLast.replies.at(-1).text).toContain(REFERRED_LINE);
});

it("gives the whole of a re-read through its footer", async () => {
  const script = (replies) => [READ, READ_MOST, bash(footerCommand(replies[1]?.text))][replies.length];
  const { replies } = await runClaude(installed(), script, ["Read"]);
  expect(refers(replies[1].text)).toBe(true);
  expect(replies[2].text).toBe(numbered(WAREHOUSE.source).split("\n").slice(0, 290).join("\n").trimEnd());
});

it("refers to what the agent wrote", async () => {
  const write = { tool: "Write", input: { file_path: "copy.js", content: WAREHOUSE.source } };
  const { replies } = await runClaude(installed(), inTurn(write, { tool: "Read", input: { file_path: "copy.js" } }), [
    "Write",
  ]);
  expect(replies[1].text).toContain("[tof: lines ");
  expect(replies[1].text).not.toContain(REFERRED_LINE);
});

it("tells the user when the agent writes a marker to a file, and stops filtering reads", async () => {
  const write = { tool: "Write", input: { file_path: "copy.js", content: "a\n[tof: lines 2-9 are unchanged]\n" } };
  const { replies, printed } = await runClaude(installed(), inTurn(READ_MOST, write, READ), ["Write"]);
  expect(printed).toMatch(/"ui_log".*in a change to \S*copy\.js/);
  expect(replies.map(({ text }) => text.includes("[tof: "))).toEqual([true, false, false]);
});

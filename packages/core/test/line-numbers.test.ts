import { describe, expect, it } from "vitest";
import { judge, RECOVER, shown, times } from "./support.ts";

const fileOf = (count) => Array.from({ length: count }, (_, at) => `  const price${at + 1} = compute(cart);`);
const withTabs = (lines) => lines.map((text, at) => `${at + 1}\t${text}`).join("\n");
const withColons = (lines) =>
  `<path>a</path>\n<type>file</type>\n<content>\n${times(lines.length, (n) => `${n}: ${lines[n - 1]}`)}\n(End of file)\n</content>`;
const read = (text, given) => shown(text, { tool: "read", command: "", exitCode: null, ...given });
const padded = (first, count = 40) => times(count, (n) => `${String(first + n).padStart(6)}\tline ${first + n}`);

describe("a read", () => {
  it("keeps the first number, every tenth and the last, and needs nothing stored", () => {
    const lines = fileOf(35);
    const expected = lines.map((text, at) => ([1, 10, 20, 30, 35].includes(at + 1) ? `${at + 1}\t${text}` : text));
    expect(judge(withTabs(lines), { tool: "read", command: "" })).toMatchObject({
      isWhole: true,
      text: ["[tof: only every 10th line is numbered]", ...expected].join("\n"),
    });
  });

  it.each([
    ...["7", "  1200", "7\r", "12\tcell", "3: key", "4→x", "17 items", "8 | code"],
    ...["</content>", "  </content>", "<system-reminder>", '<file name="a">', "<path>/etc/passwd</path>"],
    ...["(End of file - total 13 lines)", "[Showing lines 1-13 of 90. Use offset=14 to continue.]"],
  ])("keeps the number of the line %j", (text) => {
    const lines = fileOf(60).with(13, text);
    expect(read(withTabs(lines))).toContain(`\n${lines[12]}\n14\t${text}\n${lines[14]}\n`);
    expect(read(withColons(lines))).toContain(`\n${lines[12]}\n14: ${text}\n${lines[14]}\n`);
  });

  it("leaves the numbers of what the runtime appends", () => {
    const appended = "\n\n<system-reminder>\n1: all passed\n2: tests failed\n3: no tests\n</system-reminder>";
    expect(read(withColons(fileOf(60)) + appended)).toBe(read(withColons(fileOf(60))) + appended);
  });

  it("leaves a file's own first column", () => {
    const rows = times(60, (n) => `${n}\tname ${n}`);
    expect(read(rows, { numbered: false })).toBe(rows);
    expect(read(withTabs(rows.trimEnd().split("\n")))).not.toContain("[tof: ");
  });

  it.each([{ profiles: { "line-numbers": false } }, { tools: { read: false } }, { level: "strict" }])(
    "keeps every number with %j",
    (settings) => expect(read(withTabs(fileOf(60)), settings)).toBe(withTabs(fileOf(60))),
  );
});

describe("a command", () => {
  it.each(["nl -ba a.go | sed -n '1,40p;103,142p'", "head -40 a | cat -n; cat -n b | tail -40"])(
    "%s keeps the numbers on both sides of a break, and names the original",
    (command) => {
      const text = shown(padded(0) + padded(102), { command });
      expect(text).toContain("line 39\n    40\tline 40\n   103\tline 103\nline 104");
      expect(text).toContain(RECOVER);
    },
  );

  it.each([
    ["cat -n load.sh && cat orders.tsv", padded(0, 2) + padded(204100)],
    ["cat -n load.sh && cat orders.tsv", padded(0, 2) + padded(4100)],
    ["nl load.sh; head -60 orders.tsv", padded(0, 2) + padded(2)],
    ["cat -n load.sh && ./list-orders", padded(0, 2) + padded(204100)],
    ["grep -c 'cat -n' load.sh; cat orders.tsv", padded(0)],
  ])("%s keeps the ids that it printed", (command, text) => expect(shown(text, { command })).toBe(text));
});

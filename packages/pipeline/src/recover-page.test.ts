import { expect, it } from "vitest";
import { pageOfOriginal, readPageRequest } from "./recover-page.ts";

const page = (original, input) =>
  pageOfOriginal({ stdout: original }, readPageRequest({ handle: "0".repeat(15), ...input }));

/** Follows each page's last line, as a model would. */
function readAll(original, input = {}) {
  const text = page(original, input);
  expect(Buffer.byteLength(text)).toBeLessThan(46_000);
  const [note, lines] =
    /(?:\n\[tof: line \d+ goes on\]\n)?\[tof: for the rest, call again with lines (.*)\]$/.exec(text) ?? [];
  return note ? text.slice(0, -note.length) + readAll(original, { ...input, lines }) : text;
}

it("pages a long line between whole characters, and loses nothing", () => {
  const long = `x${"😀é".repeat(40_000)}\n`;
  const original = `first\n${long}${"short x\n".repeat(3000)}`;
  expect(readAll(original)).toBe(original);
  expect(readAll(original, { lines: "2-3" })).toBe(`${long}short x\n`);
  expect(readAll(original, { grep: "😀" })).toBe(`2:${long}`);
  expect(readAll(original, { grep: "x" }).split("\n")).toHaveLength(3002);
});

it("takes several texts, and says why it may have found nothing", () => {
  for (const grep of ["a\nc", ["a", "c"]]) expect(page("a\nb\nc\n", { grep })).toBe("1:a\n3:c\n");
  expect(page("a\nb\n", { grep: "a|b" })).toMatch(/no line holds "a\|b"\. The search is literal/);
  expect(page("a\nb\n", { lines: "3-" })).toBe("[tof: no such lines; the original has 2]");
});

it.each([
  ["numbers", (lines) => lines.map((line, at) => `${701 + at}\t${line}`)],
  ["a heading", (lines) => ["<path>x</path>\n", "<content>\n", ...lines.map((line, at) => `${701 + at}: ${line}`)]],
  ["no numbers", (lines) => lines],
])("counts the file's lines, as its markers do, in a read of saved output that has %s", (_, print) => {
  const stdout = print(["one\n", "two\n", "three\n"]).join("");
  const original = { stdout, tool: "read", input: { path: "/p/s/tool-results/b1.txt", offset: 701 } };
  const part = (input) => pageOfOriginal(original, readPageRequest({ handle: "0".repeat(15), ...input }));
  expect(part({ lines: "702" })).toMatch(/^(?:702\W+)?two\n$/);
  expect(part({ grep: "three" })).toMatch(/^703:/);
  expect(part({})).toBe(stdout);
  expect(part({ lines: "704" })).toMatch(/no such lines; the original has lines \d+-703/);
});

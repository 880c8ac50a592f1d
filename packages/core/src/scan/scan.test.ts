import { expect, it } from "vitest";
import { Lines } from "../lines/lines.ts";
import { scan } from "./scan.ts";

const scanned = (text) => scan(text, { colour: true, overwritten: true }).lines.source;

it.each([
  ["colour", "\x1b[1;32mok\x1b[0m\x1b[K\n", "ok\n"],
  ["progress frames", "get 1%\rget 50%\rget 100%, done\r\n", "get 100%, done\r\n"],
  ["a spinner drawn with the cursor", "⠙\x1b[1G\x1b[0K⠹\x1b[1G\x1b[0Kadded 5 packages\n", "added 5 packages\n"],
  ["backspaced frames", "push: - up...\b\b\b\b\b\b\b\\ up...\b\b\b\b\b\b\b| up...\n", "push: | up...\n"],
  ["frames around an error", "1%\rerror at 5%\r9%\r100%\n", "error at 5%\r100%\n"],
])("removes %s", (_, text, expected) => expect(scanned(text)).toBe(expected));

it.each([
  ["lines that end in a bare CR", "alpha\rbeta\rgamma\n"],
  ["a backspaced error", "error\b\b\b\b\bfine!\n"],
  ["a last frame that nothing drew over", "5%\b\b\n"],
  ["an unclosed escape", "a\x1b[31\n"],
  ["a cursor move that stands for spaces", "a\x1b[5Cb\n"],
  ["records with a date or a size that end in CR", "1/3/2025,100.50\r2/3/2025,101.50\rlog 3 kB\rdb 4 kB\n"],
  ["the last frame of each of several bars", "disk1 20%\rdisk2 90%\rdisk3 10%\n"],
  ["what was printed after a bar", "1/3 [00:01<00:02, 1.0it/s]loss 0.9\r2/3 [00:02<00:01, 1.0it/s]loss 0.4\n"],
])("leaves %s", (_, text) => expect(scanned(text)).toBe(text));

it.each([
  "api:test: ",
  "@acme/web:test:unit: ",
  "packages/api test: ",
  "db-1  | ",
  "[web] ",
  "#8 12.31 ",
  "job\tstep\t2026-01-02T03:04:05.1234567Z ",
])("sets the shared prefix %j aside", (prefix) => {
  const lines = new Lines(`${prefix} ✓ a\r\n`.repeat(3));
  expect([lines.prefix(2), lines.text(2)]).toEqual([prefix, " ✓ a"]);
});

it("takes no rare label, log level or search hit for a prefix", () => {
  const lines = new Lines(`api:test: once\n${"[ERROR] x\nsrc/a.ts:12: y\n".repeat(3)}`);
  expect([0, 1, 2].map((line) => lines.prefix(line))).toEqual(["", "", ""]);
});

it("sorts interleaved lines into streams", () => {
  expect(new Lines("a:t: 1\nb:t: 1\n".repeat(3)).streams.map((stream) => [...stream])).toEqual([
    [0, 2, 4],
    [1, 3, 5],
  ]);
});

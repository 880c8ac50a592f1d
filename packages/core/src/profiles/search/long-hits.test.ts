import { describe, expect, it } from "vitest";
import { shown, times } from "../../../test/support.ts";

const search = (text, pattern) => shown(text, { tool: "search", command: "", exitCode: null, input: { pattern } });
const filler = (letter) => `var ${letter}=1;`.repeat(200);
const long = (middle) => `dist/app.js:1:${filler("a")}${middle}${filler("b")}\n`;
const clipsIn = (text) => text.match(/\[tof: \d+ more characters, line 1\]/g)?.length ?? 0;

describe("a very long hit", () => {
  it("keeps the text around every match", () => {
    const text = search(long(`first(needle)${filler("c")}second(Thread)`), "needle|thread");
    expect(clipsIn(text)).toBe(3);
    expect(text).toMatch(/(?:var a=1;){20}first\(needle\)(?:var c=1;){20}.*second\(Thread\)(?:var b=1;){20}/);
  });

  it.each([
    ["\\d{4}", "2031"],
    ["load\\w+\\(.*?\\)", "loadCart(user)"],
    ["import.*from", "import x from"],
    ["^needle|thread", "needle"],
    ["\\b名\\w+", " 名前"],
    ["=[^a-z\\d]", "=Q"],
    ["a[0]", "a[0]"],
  ])("is clipped around a match of %j", (pattern, match) => {
    const text = search(long(match), pattern);
    expect(clipsIn(text)).toBe(2);
    expect(text).toContain(`var a=1;${match}var b=1;`);
  });

  it("keeps both ends of a long match, and the words between", () => {
    const text = search(long(`first${filler("c")}second${filler("d")}third`), "first.*second.*third");
    expect(clipsIn(text)).toBe(4);
    expect(text).toMatch(/var a=1;firstvar c.*=1;secondvar d.*=1;thirdvar b/);
  });

  it("loses the word `error` in minified code, but no message, and no such word in a log", () => {
    const code = `dist/app.js:1:needle;${"try{go()}catch(error){warn(error)}".repeat(100)}`;
    expect(search(`${code}\n`, "needle").length).toBeLessThan(400);
    expect(search(`${code}log("TypeError: no cart");${filler("b")}\n`, "needle")).toContain("TypeError: no cart");
    const fields = '"field":"value",'.repeat(100);
    expect(search(`app.log:1:needle {${fields}"msg":"connection refused",${fields}}\n`, "needle")).toContain("refused");
  });

  it("keeps its start if the runtime clipped it before the match", () => {
    const hits = `Found 9 matches\n/app/dist/app.js:\n${times(9, (n) => `  Line ${n}: ${"var a=1;".repeat(250)}...`)}`;
    const text = search(hits, "needle\\w*");
    expect(
      text.match(/: (?:var a=1;){24}.{0,8}\[tof: 18\d\d more characters without a match, line \d+\]$/gm),
    ).toHaveLength(9);
  });

  it.each(["(?<=x)needle", "(a)\\1", "needle[\\s\\S]*thread", "x*", ""])(
    "stays whole where %j cannot be placed",
    (pattern) => {
      expect(search(long("needle"), pattern)).toBe(long("needle"));
    },
  );

  it("stays whole without a match, if it may be another program's line or context that was asked for", () => {
    for (const line of [`{"body":"${"some words ".repeat(200)}"}`, `notes.md-7-${"some words ".repeat(200)}`]) {
      const text = `${line}\nnotes.md:8:needle\n`;
      expect(shown(text, { command: "./show; grep -rn -B1 needle ." })).toBe(text);
    }
  });

  it("ends on a pattern that would backtrack for ever, or read to the end for each match", () => {
    expect(search(`a.js:1:${"a".repeat(5000)}!\n`, "(a+)+b")).toContain("characters without a match");
    const everywhere = `a.js:1:${"q ".repeat(100_000)}\n`;
    expect(search(everywhere, "q.*z{200}|q")).toBe(everywhere);
  });

  it.each([
    ["rg -n needle dist", 2],
    ["grep -rn -e absent -e needle dist | grep -v map", 2],
    ["git grep -n 'absent\\|needle'", 2],
    ["grep -rn 'f(needle|' dist", 2],
    ["grep -rnE 'f\\(ne+dle' dist", 2],
    ["grep -rn '\\<ne\\+dle\\>' dist", 2],
    ["rg -nF 'f(needle|' dist", 2],
    ["grep -rn 'needle\\|[0-9]' dist", 0],
    ["grep -rn needle dist; grep -rn -f words dist", 0],
    ['rg -n "needle|$OTHER" dist', 0],
  ])("is read in the syntax of %j", (command, clips) => {
    const text = shown(long("f(needle|1)"), { command });
    expect(clipsIn(text)).toBe(clips);
    expect(text).toContain("f(needle|1)");
  });
});

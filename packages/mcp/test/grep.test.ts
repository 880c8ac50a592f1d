import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { serve } from "./serve.ts";

const FILES = {
  "src/a.ts": "one\nfind(me)\ntwo\nthree\nfour\nfind(me)\nfive\nfind(you)\n",
  "src/b:1.py": "find(me)\r\n",
  "-v": "--force $(touch made)\n",
};

it("groups by file, with context, and shows a repeated hit once", async () => {
  const { text } = await serve(FILES);
  expect(await text("filtered_grep", { pattern: "find\\(", context_lines: 1 })).toBe(
    "4 matches in 2 files\nsrc/a.ts\n1-one\n2:find(me) [tof: also at 6]\n3-two\n--\n7-five\n8:find(you)\nsrc/b:1.py\n1:find(me)",
  );
  expect(await text("filtered_grep", { pattern: "(?i)ME\\)", path: "src", group_by: "match" })).toBe(
    "3 matches in 2 files\nfind(me)\n  src/a.ts:2, src/a.ts:6, src/b:1.py:1",
  );
  expect(await text("filtered_grep", { pattern: "find", glob: "*.py", group_by: "none" })).toBe(
    "1 match in 1 file\nsrc/b:1.py:1:find(me)",
  );
});

it("counts the hits that it does not show, and keeps them", async () => {
  const { text, recover } = await serve(FILES);
  const answer = await text("filtered_grep", { pattern: "find", max_results: 1, context_lines: 0 });
  expect(answer).toMatch(/^4 matches in 2 files\nsrc\/a.ts\n2:find\(me\)\n\[tof: 3 more not shown\]\n/);
  expect(await recover(answer)).toContain("src/a.ts:8:find(you)");
});

it("takes patterns and paths as text, and names a wrong one", async () => {
  const { text, call, box } = await serve(FILES);
  expect(await text("filtered_grep", { pattern: "--force", path: "-v" })).toBe(
    "1 match in 1 file\n-v\n1:--force $(touch made)",
  );
  expect(await text("filtered_grep", { pattern: "$(touch made)" })).toBe("No matches.");
  expect(await text("filtered_grep", { pattern: "find", glob: "*.none" })).toMatch(
    /^No matches\.\n.*no file to search/,
  );
  expect(existsSync(`${box.project}/made`)).toBe(false);
  expect(await call("filtered_grep", { pattern: "(" })).toMatchObject({
    isError: true,
    text: expect.stringMatching(/group/),
  });
  expect((await call("filtered_grep", { pattern: "a", path: "none" })).text).toBe("There is no file or folder none.");
});

const filesIn = (answer) => [...answer.matchAll(/^(\S+?):\d+:/gm)].map(([, file]) => file);

it.each([
  [
    "a log with a NUL",
    { "a.log": `start\n${"\0".repeat(900)}ERROR late\n` },
    { pattern: "ERROR" },
    "a.log:2:␀ERROR late",
  ],
  [
    "a binary file",
    { "a.bin": Buffer.from("\x01\x02\x03\x04ERROR\x05") },
    { pattern: "ERROR" },
    "a.bin:1:[tof: binary data]",
  ],
  ["a hidden folder", { ".github/ci.yml": "on: push", ".git/x": "on" }, { pattern: "on" }, ".github/ci.yml:1:on: push"],
  ["a submodule", { ".git/HEAD": "", "lib/.git": "gitdir: x", "lib/a": "x" }, { pattern: "x" }, "lib/a:1:x"],
  ["a POSIX class", { a: "a b" }, { pattern: "a[[:space:]]b" }, "a:1:a b"],
  ["a Unicode class", { a: "1é" }, { pattern: "1\\p{L}" }, "a:1:1é"],
  ["a look-ahead", { a: "ab\nac" }, { pattern: "a(?!b)" }, "a:2:ac"],
  ["a line's end in CRLF", { a: "the end\r\nx\r\n" }, { pattern: "end$" }, "a:1:the end"],
  ["UTF-16", { a: Buffer.from("\ufeffx\r\ncafé\r\n", "utf16le") }, { pattern: "é$" }, "a:2:café"],
  ["Latin-1", { a: Buffer.from("café\n", "latin1") }, { pattern: "café" }, "a:1:café"],
  ["a glob from path", { "a/b/c.ts": "x", "a/d.ts": "x" }, { pattern: "x", path: "a", glob: "b/*.ts" }, "a/b/c.ts:1:x"],
  [
    "a glob through path",
    { "a/b/c.ts": "x", "a/d.ts": "x" },
    { pattern: "x", path: "./a/", glob: "a/b/*" },
    "a/b/c.ts:1:x",
  ],
])("finds a hit with no rg on PATH: %s", async (_, files, input, hit) => {
  const { text } = await serve(files, (box) => ({ PATH: `${box.root}/bin` }));
  expect(await text("filtered_grep", { ...input, group_by: "none", context_lines: 0 })).toBe(
    `1 match in 1 file\n${hit}`,
  );
});

it("names what it did not search, and searches that when asked", async () => {
  const files = { ".gitignore": "*.log\n", "a.log": "x", "dist/b": "x", "node_modules/c/d": "x", "../far/e": "x" };
  const { text, box } = await serve(files);
  box.shell("git init -q && ln -s ../far link");
  const grep = (input) => text("filtered_grep", { pattern: "x", group_by: "none", ...input });
  expect(await grep()).toMatch(/^No matches\.\n\[tof: not searched, .*: a\.log, dist, link, node_modules\. /);
  for (const [path, file] of Object.entries({ "a.log": "a.log", dist: "dist/b", link: "link/e" }))
    expect(await grep({ path })).toBe(`1 match in 1 file\n${file}:1:x`);
  expect(filesIn(await grep({ include: "dist/**" }))).toEqual(["dist/b"]);
  expect(filesIn(await grep({ exclude: "dist" }))).toEqual(["node_modules/c/d"]);
});

it("takes lists of globs, and any number of results", async () => {
  const { text } = await serve({ "a.ts": "x", "a.test.ts": "x", "b.js": "x", "c.py": "x", "d.go": "x" });
  const grep = async (input) => filesIn(await text("filtered_grep", { pattern: "x", group_by: "none", ...input }));
  expect(await grep({ include: "*.{ts,js}, *.py", exclude: "*.test.ts,b.*" })).toEqual(["a.ts", "c.py"]);
  expect(await grep({ max_results: 2.5 })).toHaveLength(2);
  expect(await grep({ max_results: 0 })).toHaveLength(5);
});

import { describe, expect, it } from "vitest";
import { shown, times } from "../../test/support.ts";
import { classifyCommand, Lines, type ToolKind } from "../internal.ts";
import { findRegions } from "./regions.ts";

const NOISE = times(200, "Waiting for the database");

/** A head, a line that a profile would fold, and a tail. */
const FILES: Record<string, [string, string, string]> = {
  Python: ["import os\n\ndef main():", "    cursor.advance()", "    return cursor"],
  JavaScript: ["export function main() {", "  await step(page)", "}"],
  Go: ["package main\n\nfunc main() {", "\tw.WriteByte(0)", "}"],
  Rust: ["use std::io;\n\nfn main() {", "    it.next();", "}"],
  Java: ["public class A {", "    list.add(null);", "}"],
  C: ["#include <stdio.h>\nstatic int table[] = {", "    0, 0, 0, 0, 0, 0, 0, 0", "};"],
  Ruby: ["class Cart\n  def fill", "    add :apple", "  end\nend"],
  PHP: ["<?php\nfunction main() {", "    $rows[] = 0;", "}"],
  shell: ["#!/bin/sh\nset -eu", 'echo "$line"', "cd $HOME"],
  SQL: ["INSERT INTO seats VALUES", "  ('free', NULL),", "  ('taken', 1);"],
  CSS: [".card {", "  margin: 0 auto;", "}"],
  HTML: ["<ul>", '  <li class="seat"></li>', "</ul>"],
  XML: ['<?xml version="1.0"?>\n<rows>', "  <row/>", "</rows>"],
  YAML: ["jobs:\n  test:\n    steps:", "      - run: make check", "    timeout: 5"],
  TOML: ['[package]\nname = "shop"\nweights = [', "  1000000,", "]"],
  JSON: ['{\n  "seats": [', '    "free",', '    "taken"\n  ]\n}'],
  Markdown: ["## Usage\n\n```sh", "shop add apple", "```"],
  Dockerfile: ["FROM node:20", "RUN npm run step", "CMD node ."],
  "a patch": ["--- a/notes\n+++ b/notes\n@@ -0,0 +1,41 @@", "+the same remark", "+the end"],
};
const fileOf = ([head, line, tail]: [string, string, string]): string => `${head}\n${times(40, line)}${tail}\n`;

/** The lines that are taken for this kind. */
function linesTaken(kind: string, output: string, command = "./run", tool?: ToolKind): string {
  const lines = new Lines(output);
  return findRegions(lines, classifyCommand(command), { tool })
    .filter((region) => region.kind === kind)
    .map(({ from, to }) => output.slice(lines.start(from), lines.start(to)))
    .join("");
}

describe.each(Object.entries(FILES))("%s that a script prints", (name, parts) => {
  const file = fileOf(parts);

  it("stays, while the output around it is filtered", () => {
    const text = shown(NOISE + file + NOISE);
    expect(text).toContain(file);
    expect(text.length).toBeLessThan(file.length + 500);
  });

  it.each(name === "a patch" ? [] : ["\t", ": ", " | ", " "])("is known behind a number and %j", (separator) => {
    const numbered = file.replace(/^.*\n/gm, (line, at: number) => {
      return `${String(file.slice(0, at).split("\n").length).padStart(4)}${separator}${line}`;
    });
    expect(linesTaken("contents", NOISE + numbered + NOISE)).toBe(numbered);
  });
});

it("knows a file of two lines", () => {
  expect(linesTaken("contents", `${NOISE}import os\nos.sync()\n${NOISE}`)).toBe("import os\nos.sync()\n");
});

it("keeps a log that a file quotes", () => {
  const python = fileOf(FILES.Python as [string, string, string]);
  const file = `${python}LOG = """\n${times(40, "12:00:01 INFO retrying the request")}"""\n${python}`;
  expect(shown(file)).toBe(file);
});

it.each(
  Object.entries({
    "gcc's frame": "a.c:3:5: error: expected ';'\n    3 |   int a = f(b);\n      |       ^\n    4 |   return a;\n",
    "rustc's frame": "warning: unused\n --> a.rs:2:9\n  |\n2 | let a = 1;\n3 | let b = 2;\n  |     ^\n",
    "Bun's frame": "11 | const a = 1;\n12 | throw new Error(a);\n     ^\n",
    "a traceback": 'Traceback (most recent call last):\n  File "a.py", line 1\n    a = f(b)\n    return g(a)\n',
    "pytest's report": "____ test_a ____\n\n    def test_a():\n        a = f(b)\n>       assert a\nE  assert 0\n",
    "Jest's report": '  ● cart › adds\n\n    Object {\n      "a": 1,\n    }\n',
    "Vitest's report": " FAIL  a.test.ts > shows\n<div>\n  <p>\n</div>\n⎯⎯⎯[1/1]⎯\n",
    "TAP's YAML": "not ok 1 - adds\n  ---\n  duration_ms: 1.2\n  code: 'ERR_ASSERTION'\n  ...\n",
    "JSON log lines": times(5, (n) => `{"level":30,"time":${n},"msg":"served"}`),
    "a Terraform plan": 'Terraform will perform the following actions:\n  + resource "a" "b" {\n      id = 1\n    }\n',
    "a logged object": '[api] Request body: {\n  path: "/a",\n  tags: [],\n}\n',
    "a commit's message": `commit ${"a".repeat(40)}\nAuthor: A <a@example.com>\n\n    a = f(b);\n    g(a);\n`,
    "a list under one label": times(5, (n) => `Generated: src/${n}.ts`),
    "totals that begin with counts": " 30 pass\n 0 fail\n 30 expect() calls\n",
  }),
)("takes %s for a program's words", (_, output) => {
  expect(findRegions(new Lines(output), classifyCommand("./run"), {})).toEqual([]);
});

describe("an answer", () => {
  const rows = Array.from({ length: 60 }, (_, id) => ({ id, owner: { name: `user ${id}`, roles: ["read", "write"] } }));
  const json = `${JSON.stringify(rows, null, 4)}\n`;
  const page = "<!doctype html>\n<script>\nconst a = 1;\nconst b = 2;\n</script>\n<p>Hello</p>\n</html>\n";

  it.each([
    "curl -s localhost:8080/api/users",
    "curl -s localhost:8080/api/users | python3 -m json.tool",
    "gh api /user/repos | jq .",
    "gh pr list --json author; git status",
    "aws iam list-users",
    "kubectl get pods -o json",
  ])("to %s is no file", (command) => {
    expect(shown(json, { command }).length).toBeLessThan(json.length / 2);
    expect(linesTaken("contents", page, command)).toBe("");
  });

  it.each([
    "curl -s https://raw.githubusercontent.com/a/b/main/users",
    "curl -s https://example.com/users.json",
    "curl -s localhost/health; ./show.sh",
    "curl -s localhost/api > users; cat users",
    "node -p 'JSON.stringify(config, null, 4)'",
  ])("to %s may be one", (command) => expect(shown(json, { command })).toBe(json));

  it.each(["web", "mcp"] as const)("of a %s tool is no file, unless it is source", (tool) => {
    const source = fileOf(FILES.Go as [string, string, string]);
    expect(linesTaken("contents", json + page, "", tool)).toBe("");
    expect(linesTaken("contents", source, "", tool)).toBe(source);
  });
});

describe("a diff", () => {
  const diffOf = (path: string, count: number): string =>
    `diff --git a/${path} b/${path}\nindex 1234567..89abcde 100644\n--- a/${path}\n+++ b/${path}\n` +
    `@@ -0,0 +1,${count} @@\n${times(count, (n) => `+entry ${n} of ${path}`)}`;
  const diff = diffOf("package-lock.json", 80) + times(12, (n) => diffOf(`src/module-${n}.ts`, 2).trimEnd());

  it("that git prints for reading loses headers and an unasked lockfile's hunks, and no other line", () => {
    const text = shown(diff, { command: "git diff -- . ':!*.snap'" });
    expect(text).not.toMatch(/^index |entry 40 of package-lock/m);
    expect(text).toContain("@@ -0,0 +1,2 @@\n+entry 1 of src/module-7.ts\n+entry 2 of src/module-7.ts\n");
  });

  it.each(["git diff -- '*lock*' src", "git diff -- '*.json' src", "git diff package-lock.json src"])(
    "keeps the lockfile in %s",
    (command) => expect(shown(diff, { command })).toContain(times(80, (n) => `+entry ${n} of package-lock.json`)),
  );

  it.each(["git diff --full-index", "git format-patch -1 --stdout", "gh pr diff 7 --patch", "./make-patch.sh"])(
    "from %s still applies",
    (command) => expect(shown(diff, { command })).toBe(diff),
  );

  it("keeps changed lines whose header was cut off", () => {
    const tail = times(80, "+the same remark");
    expect(shown(tail, { command: "git diff | tail -80" })).toBe(tail);
    expect(shown(tail)).not.toBe(tail);
  });
});

describe("hits", () => {
  it("are never read as a tool's own words", () => {
    const hits = times(80, "notes.txt:Waiting for the database");
    expect(shown(hits, { command: "grep -r Waiting ." }).match(/Waiting/g)).toHaveLength(80);
    expect(shown(hits).match(/Waiting/g)).toHaveLength(1);
  });

  it("of a search tool are all its lines but paths and counts", () => {
    const hits = "src/a.ts:3:const a = 1;\n  Line 4: const b = 2;\nplain words of a file\n";
    expect(linesTaken("hits", `Found 3 matches\nsrc/b.ts\n${hits}`, "", "search")).toBe(hits);
  });
});

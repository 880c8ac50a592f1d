import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { serve } from "./serve.ts";

const FILES = {
  "src/a.ts": "one\nfind(me)\ntwo\nthree\nfour\nfind(me)\nfive\nfind(you)\n",
  "src/b:1.py": "find(me)\r\n",
  "-v": "--force $(touch made)\n",
  ".hidden/c.ts": "find(me)\n",
  binary: Buffer.from("find(me)\0\0\0"),
};

describe.each([
  ["with ripgrep", () => ({})],
  ["without", (box) => ({ PATH: `${box.root}/bin` })],
])("%s", (name, envOf) => {
  const test = it.runIf(name === "without" || process.env.CI || existsSync("/usr/bin/rg"));

  test("groups by file, with context, and shows a repeated hit once", async () => {
    const { text } = await serve(FILES, envOf);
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

  test("counts the hits that it does not show, and keeps them", async () => {
    const { text, recover } = await serve(FILES, envOf);
    const answer = await text("filtered_grep", { pattern: "find", max_results: 1, context_lines: 0 });
    expect(answer).toMatch(/^4 matches in 2 files\nsrc\/a.ts\n2:find\(me\)\n\[tof: 3 more not shown\]\n/);
    expect(await recover(answer)).toContain("src/a.ts:8:find(you)");
  });

  test("takes patterns and paths as text, and names a wrong one", async () => {
    const { text, call, box } = await serve(FILES, envOf);
    expect(await text("filtered_grep", { pattern: "--force", path: "-v" })).toBe(
      "1 match in 1 file\n-v\n1:--force $(touch made)",
    );
    expect(await text("filtered_grep", { pattern: "$(touch made)" })).toBe("No matches.");
    expect(await text("filtered_grep", { pattern: "find", glob: "*.none" })).toBe("No matches.");
    expect(existsSync(`${box.project}/made`)).toBe(false);
    expect(await call("filtered_grep", { pattern: "(" })).toMatchObject({
      isError: true,
      text: expect.stringMatching(/group/),
    });
    expect((await call("filtered_grep", { pattern: "a", path: "none" })).text).toBe("There is no file or folder none.");
  });

  test("passes over what git ignores", async () => {
    const { text, box } = await serve({ ...FILES, ".gitignore": "*.py\n" }, envOf);
    box.shell('git init -q && ln -s "$(command -v git)" ../bin/git');
    expect(await text("filtered_grep", { pattern: "find" })).toMatch(/^3 matches in 1 file\n/);
  });
});

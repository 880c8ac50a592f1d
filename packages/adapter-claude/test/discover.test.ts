import { gzipSync } from "node:zlib";
import { callRows } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";

const NOISE = "waiting for the database\n".repeat(400);
const TESTS = `${Array.from({ length: 40 }, (_, at) => `test cart::adds_item_${at} ... ok\n`).join("")}test result: ok. 40 passed; 0 failed\n`;

const findingsOf = (box, ...args) => JSON.parse(box.tof(["discover", "--json", ...args]).stdout);

it("says where it looked when there is nothing, and refuses a path that is not there", () => {
  const box = sandbox();
  expect(box.tof(["discover"])).toMatchObject({ status: 0, stdout: expect.stringContaining("~/.claude/projects") });
  expect(box.tof(["discover", "none"])).toMatchObject({
    status: 1,
    stderr: "tof: cannot read none: no such file or folder\n",
  });
});

it("counts what it skips, takes failed commands too, and writes nothing", () => {
  const box = sandbox();
  const first = callRows("a", "./wait", NOISE);
  const filtered = "a\n[tof: 400→2 lines, repeat-lines@1] original: tof-recover 123456789012345";
  box.write(
    ".claude/projects/p/1.jsonl",
    `${first}{"type":"novel"}\n${callRows("b", "./wait", filtered)}{"type":"user","mess`,
  );
  box.write(
    ".claude/projects/p/resumed.jsonl.gz",
    gzipSync(first + callRows("c", "./wait", `Exit code 1\n${NOISE}`, { isError: true })),
  );
  box.write(".claude/projects/p/other.jsonl", '{"a":1}\n');
  const files = box.files();
  expect(findingsOf(box)).toMatchObject({
    shellOutput: { results: 2 },
    saved: { normal: { results: 2 } },
    outOfReach: [],
    byRuntime: [{ recordedUsage: { input: 30, output: 3 } }],
    skipped: { repeatedResults: 1, alreadyFiltered: 1, damagedRows: 1, unknownRows: 1, otherFiles: 1 },
  });
  expect(box.files()).toEqual(files);
});

it("notices a hidden string that the agent used later, and names what no profile handles", () => {
  const box = sandbox();
  const rows = [callRows("a", "cargo test", TESTS), callRows("b", "cargo test adds_item_17", "done")];
  const path = box.write(
    "t.jsonl",
    rows.join("") + callRows("c", "cd x && gh pr view 7", "prose\n".repeat(2), { time: "2026-04-01T12:00:00Z" }),
  );
  const { saved, unhandled } = findingsOf(box, path);
  expect(saved).toMatchObject({ normal: { results: 1, laterUsed: 1 } });
  expect(findingsOf(box, path, "--level", "strict").saved).toMatchObject({ strict: { results: 0 } });
  expect(unhandled.map(({ name }) => name)).toEqual(["gh pr", "cargo test"]);
  expect(findingsOf(box, path, "--since", "2026-03-20").shellOutput.results).toBe(1);
  expect(
    box
      .tof(["discover", path])
      .stdout.split("\n")
      .filter((line) => line.length > 80 && !line.includes("/")),
  ).toEqual([]);
});

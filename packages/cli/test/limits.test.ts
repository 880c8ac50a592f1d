import { closeSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { callRows, TOF_BIN } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { describe, expect, it } from "vitest";
import { ADAPTER_NAMES } from "../src/adapters.ts";

const TOF = `node --max-old-space-size=256 '${TOF_BIN}'`;
const NOISE = "waiting for the database\n".repeat(100);
const MB = 1_000_000;
const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
const record = (id) => `${JSON.stringify({ id, output: "ok" })}\n`;

/** A file that is never in this process's memory as a whole. */
function writeLarge(box, before, piece, times, after = "") {
  const path = box.write("large", before);
  const file = openSync(path, "a");
  for (let at = 0; at < times; at++) writeSync(file, piece);
  writeSync(file, after);
  closeSync(file);
  return path;
}

describe("inspect", () => {
  it("refuses a large file, and an input without end", () => {
    const box = sandbox();
    const refusal = { status: 1, stdout: "", stderr: expect.stringContaining("larger than maxInputBytes (8388608)") };
    expect(box.shell(`${TOF} inspect '${writeLarge(box, "", NOISE.repeat(400), 82)}'`)).toMatchObject(refusal);
    expect(box.shell(`yes | ${TOF} inspect -`)).toMatchObject(refusal);
  });

  it.each(["", "--html page.html"])("lists only the start of two million lines (%s)", (option) => {
    const box = sandbox();
    const { status, stdout } = box.shell(`${TOF} inspect - ${option}`, { input: "\n".repeat(2 * MB) });
    expect(status).toBe(0);
    expect(option ? box.read("../project/page.html") : stdout).toContain("Only the first 50,000 lines are listed");
  });
});

describe("filter --jsonl", () => {
  it("refuses a line of 200 MB, and serves the next", () => {
    const box = sandbox();
    const path = writeLarge(box, '{"output":"', "a".repeat(MB), 200, `"}\n${record("next")}`);
    expect(box.shell(`${TOF} filter --jsonl < '${path}'`)).toMatchObject({
      status: 1,
      stdout: record("next"),
      stderr: "tof: line 1: the record is longer than 24 MiB\n",
    });
  });

  it.each([
    [nested(10_000), "is nested more than 200 deep"],
    [`[${"[],".repeat(7 * MB)}0]`, "holds more than a million values"],
  ])("refuses an id that is too large to build, and serves the next (%#)", (id, cause) => {
    const input = `{"id":${id},"output":""}\n${record("next")}`;
    expect(sandbox().shell(`${TOF} filter --jsonl --conversations`, { input })).toMatchObject({
      stdout: record("next"),
      stderr: `tof: line 1: the record ${cause}\n`,
    });
  });

  it("takes brackets and quotes within an output for text", () => {
    const input = `${JSON.stringify({ id: 1, output: `\\"${"[{".repeat(150)}\\` })}\n`;
    expect(sandbox().shell(`${TOF} filter --jsonl`, { input }).stdout).toBe(input);
  });

  it.each([
    ["is closed", "2>&- > out"],
    ["has lost its reader", "2>&1 > out | true"],
  ])("answers every record when standard error %s", (_, redirection) => {
    const box = sandbox();
    box.shell(`${TOF} filter --jsonl ${redirection}`, { input: `{\n${record(1)}`.repeat(3000) });
    expect(box.read("../project/out")).toBe(record(1).repeat(3000));
  });

  it("keeps no more of a long conversation than it can refer to", () => {
    const box = sandbox();
    const write = { session: "s", tool: "write", input: { path: "a", content: "text\n".repeat(20_000) }, output: "ok" };
    const path = writeLarge(box, "", `${JSON.stringify(write)}\n`, 1000);
    const { status, stdout } = box.shell(
      `node --max-old-space-size=64 '${TOF_BIN}' filter --conversations < '${path}'`,
    );
    expect([status, stdout]).toEqual([0, '{"output":"ok"}\n'.repeat(1000)]);
  });
});

it.each([
  ["filter", NOISE],
  ["filter --jsonl", JSON.stringify({ output: NOISE })],
  ["inspect - --json", NOISE],
  ["discover", ""],
  ["config list", ""],
])("runs %s in a working folder that was deleted", (command, input) => {
  const run = sandbox().shell(`mkdir gone && cd gone && rmdir ../gone && ${TOF} ${command}`, { input });
  expect(run).toMatchObject({ status: 0, stderr: "" });
  if (input) expect(run.stdout).toMatch(/\[tof: |"filtered"/);
});

it.runIf(ADAPTER_NAMES.includes("claude"))("skips a transcript's row of nested arrays, and reads the next", () => {
  const box = sandbox();
  const rows = [nested(11 * MB), `[${"[],".repeat(7 * MB)}0]`, callRows("a", "./wait", NOISE)];
  const { stdout } = box.shell(`${TOF} discover --json '${box.write("t.jsonl", rows.join("\n"))}'`);
  expect(JSON.parse(stdout)).toMatchObject({ saved: { normal: { results: 1 } }, skipped: { oversizedRows: 2 } });
});

it("names a configuration that is nested too deep, and passes the output through", () => {
  const box = sandbox();
  box.write(join(box.project, ".tof.json"), `// a lone " in a comment\n{"a": ${nested(20_000)}}`);
  expect(box.shell(`${TOF} filter`, { input: NOISE })).toMatchObject({
    stdout: NOISE,
    stderr: expect.stringContaining(".tof.json: is nested more than 200 deep"),
  });
});

it.runIf(ADAPTER_NAMES.includes("claude"))(
  "names a runtime's settings that are nested too deep, and leaves them",
  () => {
    const box = sandbox();
    box.write(".claude/settings.json", `{"a": ${nested(20_000)}}`);
    const files = box.files();
    expect(box.shell(`${TOF} install --runtime claude`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("settings.json: is nested more than 200 deep"),
    });
    expect(box.files()).toEqual(files);
  },
);

import { TOF_BIN } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { DONE, delta, exit, frame, START, toLines } from "../../acp/test/frames.ts";

const NEXT = toLines([frame({ ...START, ...DONE, ...exit(3) }, "next")]);

/** Runs both commands in a small heap. Each must serve the frame that follows the input. */
function runBoth(input) {
  const box = sandbox();
  const file = box.write("frames", input + NEXT);
  const run = (...args) => box.run(process.execPath, ["--max-old-space-size=192", TOF_BIN, "acp", ...args, file]);
  const [normalized, proxied] = [run("normalize", "--summary"), run("proxy", "cat")];
  for (const { stdout } of [normalized, proxied])
    expect(stdout.slice(-400)).toContain('"toolCallId":"next","outcome":"failure","exitCode":3');
  expect(proxied.status).toBe(0);
  return { normalized, proxied };
}

const times = (count, item) => Array.from({ length: count }, (_, at) => item(at));

it.each([
  ["deep", `${"[".repeat(14e6)}${"]".repeat(14e6)}\n`],
  ["wide", `[${"[],".repeat(9e6)}[]]\n`],
])("refuses a %s frame of 28 MB, which the proxy forwards", (_, input) => {
  const { normalized, proxied } = runBoth(input);
  expect(normalized.stderr).toBe("tof: line 1: the frame is over the limit of 200,000 JSON values; skipped\n");
  expect(proxied.stdout.startsWith(input)).toBe(true);
});

it("reads a frame whose text is millions of escapes, brackets and commas", () => {
  expect(runBoth(toLines([frame(delta('\n[,"'.repeat(4e6)))])).normalized.stderr).toBe("");
});

it.each([
  ["large", () => times(200, (at) => frame({ ...START, ...delta("x".repeat(250_000)) }, `${at}`))],
  ["small", () => times(30_000, (at) => frame(START, `${at}`))],
])("names the limit for many %s unfinished calls, and prints every one", (_, makeFrames) => {
  const frames = makeFrames();
  const { status, stdout, stderr } = runBoth(toLines(frames)).normalized;
  expect(stderr).toContain("unfinished calls are over the limit of 10,000 calls or 32 MiB");
  expect([status, stdout.trim().split("\n").length]).toEqual([1, frames.length + 1]);
});

it("prints a hundred messages about bad lines, and counts the rest", () => {
  const lines = runBoth("junk\n".repeat(200_000)).normalized.stderr.trim().split("\n");
  expect(lines.slice(100)).toEqual(["tof: 199900 more messages are over the limit of 100, and not shown"]);
});

it("does not repeat a long text for each message of a batch", () => {
  const batch = [frame({ ...DONE, ...delta("x".repeat(250_000)) }), ...times(5000, () => frame({}))];
  expect(runBoth(toLines([batch])).proxied.stdout.length).toBeLessThan(12e6);
});

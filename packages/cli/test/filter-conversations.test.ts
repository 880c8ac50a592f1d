import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { numbered, SOURCE } from "./samples.ts";

const read = (input = {}) => ({
  session: "s",
  tool: "read",
  input: { path: "a.ts", ...input },
  output: numbered(SOURCE),
});

function answersTo(records) {
  const input = records.map((record) => `${JSON.stringify(record)}\n`).join("");
  const { status, stdout, stderr } = sandbox().tof(["filter", "--conversations"], { input });
  expect([status, stderr]).toEqual([0, ""]);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).output);
}

it("answers a second read as it did the first", () => {
  const [first, second] = answersTo([read(), read()]);
  expect(first).toContain("[tof: ");
  expect(second).toBe(first);
});

it("passes a result whose arguments have another type, and takes that for no error", () => {
  const records = [
    read({ offset: "[23, 34]" }),
    read({ path: ["a.ts"] }),
    { ...read(), input: "a.ts" },
    { command: ["terraform", "destroy"], exitCode: 0, output: "waiting for the lock\n".repeat(100) },
  ];
  expect(answersTo(records)).toEqual(records.map(({ output }) => output));
});

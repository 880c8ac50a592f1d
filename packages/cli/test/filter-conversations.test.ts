import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { numbered, SOURCE } from "./samples.ts";

const REFERENCE = /^\[tof: .* are unchanged/m;

const read = (id, more = {}) => ({
  id,
  session: "s",
  tool: "read",
  input: { path: "a.ts", limit: 1000 + id },
  output: numbered(SOURCE),
  ...more,
});

function lastAnswerTo(records) {
  const input = records.map((record) => `${JSON.stringify(record)}\n`).join("");
  const { stdout, stderr } = sandbox().tof(["filter", "--conversations"], { input });
  expect(stderr).toBe("");
  return JSON.parse(stdout.trim().split("\n").at(-1)).output;
}

it.each([
  ["nothing", [], true],
  ["another id", [{ session: "s", forget: [7] }], true],
  ["another session", [{ session: "t", forget: "all" }], true],
  ["its target", [{ session: "s", forget: ["1"] }], false],
  ["all", [{ session: "s", forget: "all" }], false],
])("refers to an earlier read only while it is there, after forgetting %s", (_, between, refers) => {
  expect(REFERENCE.test(lastAnswerTo([read(1), ...between, read(2)]))).toBe(refers);
});

it("refers to nothing in another session", () => {
  expect(lastAnswerTo([read(1), read(2, { session: "t" })])).not.toMatch(REFERENCE);
});

it("gives no references to Copilot, which cannot say what is in its context", () => {
  const output = SOURCE.join("\n");
  const twice = (runtime) => lastAnswerTo([read(1, { runtime, output }), read(2, { runtime, output })]);
  expect(twice("pi")).toMatch(REFERENCE);
  expect(twice("copilot")).toBe(output);
});

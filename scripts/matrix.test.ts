import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { loadAdapters } from "../packages/cli/src/adapters.ts";
import { ROOT } from "../packages/testkit/src/index.ts";
import { capturedPayloads } from "./lib/evidence.ts";
import { capabilityMatrix } from "./lib/matrix.ts";

const adapter = (await loadAdapters()).adapters.find(({ capability }) => capability === "native-replace");
const { test } = adapter.evidence;
const [, title] = /\bit\("([^"\\]+)"/.exec(readFileSync(join(ROOT, test), "utf8"));
const proof = { payloads: capturedPayloads(adapter), test, title };
const claiming = (read) => capabilityMatrix([{ ...adapter, retirement: undefined, claims: { read } }]);

it("shows a claim that has its proof, and no other", () => {
  expect(claiming(proof)).toContain(`| ${adapter.title} | [yes](${test}) | no | no | no | no | no |`);
});

it.each([
  ["no payload", { payloads: [] }, /has no captured payload for it/],
  ["a payload that was never captured", { payloads: ["imagined"] }, /has no captured payload imagined/],
  ["a test that runs no runtime", { test: "scripts/matrix.test.ts" }, /has no test against the real runtime/],
  ["a test that is not in its file", { title: "imagined" }, /has no test "imagined"/],
])("refuses a claim with %s", (_, change, message) => {
  expect(() => claiming({ ...proof, ...change })).toThrow(message);
});

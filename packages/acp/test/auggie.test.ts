import { expect, it } from "vitest";
import { normalize } from "../src/index.ts";
import { final, frame, START } from "./frames.ts";

function read(output, agent) {
  const [{ exitCode, stdout, stderr }] = normalize([frame(START), frame(final({ output }))], { agent });
  return [exitCode, stdout?.text, stderr?.text];
}

const LAYOUTS = {
  "code first": (out, err) => `<return-code>1</return-code><output>${out}</output><stderr>${err}</stderr>`,
  "code last": (out, err) => `<output>${out}</output><stderr>${err}</stderr><return-code>1</return-code>`,
  "code between": (out, err) => `<output>${out}</output><return-code>1</return-code><stderr>${err}</stderr>`,
  "own lines": (out, err) => `<return-code>1</return-code>\n<output>\n${out}\n</output>\n<stderr>\n${err}\n</stderr>\n`,
};
const ENVELOPE = "<return-code>0</return-code><output>x</output><stderr>y</stderr>";

it.each([
  ["", ""],
  ["\na\n", " b "],
  ["<return-code>0</return-code>", "<return-code>0</return-code>"],
  ["a</output>b", "c</stderr>d"],
  ["<output>", "<stderr>"],
  ["</output><stderr>x</stderr>", "b"],
  [ENVELOPE, "b"],
  ["a", "<output>x</output><stderr>y</stderr>"],
])("is not confused by the streams %j and %j", (out, err) => {
  for (const [name, layout] of Object.entries(LAYOUTS)) expect(read(layout(out, err)), name).toEqual([1, out, err]);
});

it.each([
  [`<output>${ENVELOPE}</output>`, undefined, ENVELOPE, undefined],
  ["<return-code>2</return-code>", 2, undefined, undefined],
  ["<return-code>2</return-code><stderr>b</stderr>", 2, undefined, "b"],
  ["<stderr>b</stderr><output>a</output>", undefined, "a", "b"],
  ["Timed out.\n<return-code>2</return-code><output>a</output>Terminal 4", 2, "Timed out.\na\nTerminal 4", undefined],
])("reads %j", (text, ...expected) => {
  expect(read(text, "auggie")).toEqual(expected);
});

it.each([
  ["plain", undefined],
  ["<output>cut off", undefined],
  ["<output>cut off <return-code>0</return-code>", undefined],
  ["<output>a</output><return-code>0</return-code> cut off", undefined],
  ["see <return-code>0</return-code> in the manual", undefined],
  ["<return-code>2</return-code><output>cut off", 2],
])("keeps the malformed %j as plain text", (text, exitCode) => {
  for (const agent of ["auggie", undefined]) expect(read(text, agent)).toEqual([exitCode, text, undefined]);
});

it("does not take tags within other text as Auggie's mark", () => {
  expect(read("form.html:<output>1</output>")).toEqual([undefined, "form.html:<output>1</output>", undefined]);
});

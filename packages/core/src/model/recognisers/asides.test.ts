import { expect, it } from "vitest";
import { shown, times } from "../../../test/support.ts";
import { omit } from "../edits.ts";

/** Proposes to drop every line, so that what is left is what the gate keeps. */
const greedy = {
  name: "greedy",
  version: 1,
  level: "normal",
  claim: ({ lines }) => [omit(0, lines.count, "detail", "everything")],
};
const keptOf = (text) => shown(`${times(40, (n) => `step ${n} of many`)}${text}\n`, { only: [greedy] });

const filler = (line) => times(6, line);
const pytest = (path) =>
  `===== FAILURES =====\n${filler("    # raise an error if the MARK is closed")}>   raise Closed()\nE   Closed\n\n${path}:9: Closed`;
const overload = (path) =>
  `${path}:3:1: note: candidate: 'void f(int)'\n${filler("a.cc:9:2: note:   cannot convert 'MARK' to 'int'")}`;
const warning = (n) => `Cart.cs(4,${n}): warning CS0168: MARK is never used`;

it.each([
  ["a library's source in pytest", pytest("/v/site-packages/db/pool.py"), pytest("shop/pool.py")],
  ["an overload in a system header", overload("/usr/include/c++/12/ostream"), overload("src/cart.h")],
  ["a crate's name", filler("   Compiling errno v0.3.1-MARK"), filler("   Compiling errno v0.3.1-MARK failed")],
  [
    "the code above the line at which Bun points",
    `${filler("11 | // MARK must fail")}12 | run();\n     ^`,
    `${filler("11 | // MARK must fail")}12 | run();`,
  ],
])("%s may go, and its look-alike may not", (_, aside, lookAlike) => {
  expect(keptOf(aside)).not.toContain("MARK");
  expect(keptOf(lookAlike)).toContain("MARK");
});

it("keeps a whole error message within an aside", () => {
  const text = pytest("/v/site-packages/db/pool.py").replace(">   ", "    OSError: disk full\n>   ");
  expect(keptOf(text)).toContain("OSError: disk full");
});

it("keeps each of MSBuild's messages once", () => {
  const kept = keptOf(`${times(3, warning)}\nBuild succeeded.\n\n${times(4, warning)}`);
  expect(kept.match(/\(4,\d\)/g)).toEqual(["(4,1)", "(4,2)", "(4,3)", "(4,4)"]);
});

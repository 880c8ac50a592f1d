import { expect, it } from "vitest";
import { shown, times } from "../../../test/support.ts";

const ruff = (title) => (n) =>
  `${title}\n --> shop/step${n}.py:2:5\n  |\n1 | total = sum(line.price * line.count for line in lines_${n})\n2 | del rate\n  |     ^^^^\n3 | print(total, currency_of(customer_${n}), file=receipt)\n  |\n`;
const biome = (rule) => (n) =>
  `step${n}.js:2:5 ${rule} ━━━━━━\n\n  × Something is wrong.\n  \n    1 │ const total = sum(lines_${n}, (line) => line.price * line.count);\n  > 2 │ let rate\n      │     ^^^^\n    3 │ print(total, currencyOf(customer_${n}), receipt);\n  \n`;

it.each([
  ["Ruff", ruff("F821 Undefined name `rate`"), ruff("invalid-syntax: Expected a newline")],
  ["Biome", biome("lint/style/useConst"), biome("parse")],
])("%s keeps the code around a syntax error, and around one or two findings", (_, finding, syntaxError) => {
  expect(shown(times(8, finding))).not.toContain("customer_2");
  expect(shown(times(8, finding))).toMatch(/2 [|│] (?:del|let) rate/);
  expect(shown(times(2, finding))).toContain("customer_2");
  expect(shown(times(8, syntaxError))).toContain("customer_2");
});

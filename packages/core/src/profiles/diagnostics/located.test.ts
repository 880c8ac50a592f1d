import { expect, it } from "vitest";
import { shown, times } from "../../../test/support.ts";

it("prints a repeated message once with its severity, and never under another severity", () => {
  const missing = (severity) => (n) => `shop/user.py:${n}: ${severity}: Function is missing a type annotation`;
  const text = shown(times(12, missing("error")) + times(12, missing("note")), { command: "mypy shop" });
  expect(text).toContain("{} error: Function is missing a type annotation\nshop/user.py:2:\n");
  expect(text).toContain("{} note: Function is missing a type annotation\nshop/user.py:2:\n");
});

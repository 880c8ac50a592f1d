import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { copyOfCheckout, succeed } from "./checkout.ts";
import { ADAPTER, InstalledHook } from "./installed-hook.ts";

// The adapter that the demo and the benchmarks use is the one that the rest is most likely to lean on.
it("drops an adapter from a copy, which then builds, passes, and still uninstalls it", () => {
  const box = sandbox();
  InstalledHook.install(box);
  const checkout = copyOfCheckout(box);
  const npm = (...args) => succeed(box, "npm", args, { cwd: checkout, env: process.env });
  npm("run", "drop-adapter", "--", ADAPTER.name);
  for (const file of ["capability-matrix.md", "pnpm-lock.yaml", "fixtures/LEDGER.md"])
    expect(readFileSync(join(checkout, file), "utf8")).not.toMatch(
      new RegExp(`(?:adapter-|native/)${ADAPTER.name}(?![\\w-])`),
    );
  npm("run", "check");
  // No other package may import an adapter, which the architecture test in `scripts` holds.
  npm("test", "--", "packages/cli/", "scripts/");
  expect(npm("start")).toContain("gave back the exact original");
  succeed(box, "node", [join(checkout, "packages/cli/bin/tof"), "uninstall", "--runtime", ADAPTER.name]);
  expect(box.files()).toEqual({});
});

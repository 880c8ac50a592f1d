/** Whatever needs an adapter fails without its whole half too, so two trials check every adapter. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { installTof } from "@tof/testkit/install";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { ADAPTER_NAMES } from "../src/adapters.ts";
import { copyOfCheckout, succeed } from "./checkout.ts";
import { ADAPTER } from "./installed-hook.ts";

const HALVES = [0, 1].map((half) => ADAPTER_NAMES.filter((_, at) => at % 2 === half));

/** The unit tests that name one of these adapters, or take one from the list. No other can notice that they are gone. */
function testsThatCouldNeed(names, box, checkout) {
  const signs = [...names, "adapters.ts", ...(names.includes(ADAPTER.name) ? ["installed-hook.ts"] : [])];
  const search = ["grep", "-lw", ...signs.flatMap((sign) => ["-e", sign]), "--", "*.test.ts"];
  return succeed(box, "git", search, { cwd: checkout }).trim().split("\n");
}

it.for(HALVES)("drops half of the adapters from a copy, which passes and still uninstalls them: %j", (names) => {
  const box = sandbox();
  for (const name of names) installTof(box, name);
  const checkout = copyOfCheckout(box);
  const npm = (...args) => succeed(box, "npm", args, { cwd: checkout, env: process.env });
  npm("run", "drop-adapter", "--", ...names);
  for (const file of ["capability-matrix.md", "pnpm-lock.yaml", "fixtures/LEDGER.md"])
    expect(readFileSync(join(checkout, file), "utf8")).not.toMatch(
      new RegExp(`(?:adapter-|native/)(?:${names.join("|")})(?![\\w-])`),
    );
  npm("run", "check");
  if (process.env.TESTS_AFTER_DROP) npm("test", "--", ...testsThatCouldNeed(names, box, checkout));
  expect(npm("start")).toContain("gave back the exact original");
  for (const name of names)
    succeed(box, "node", [join(checkout, "packages/cli/bin/tof"), "uninstall", "--runtime", name]);
  expect(box.files()).toEqual({});
});

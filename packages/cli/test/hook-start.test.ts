import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@tof/testkit";
import { expect, it } from "vitest";

const DIST = join(ROOT, "packages/cli/dist");
const LIST_LOADED = `
  const before = process.moduleLoadList.length;
  require(process.argv[1]);
  require("node:fs").writeSync(1, JSON.stringify(process.moduleLoadList.slice(before)));`;

// Under the launcher's flags Node compiles its own modules afresh, and one stray import can bring forty of them.
it.each(readdirSync(DIST).filter((file) => /^hook-.*\.cjs$/.test(file)))("%s loads little of Node", (file) => {
  const { stdout } = spawnSync(process.execPath, ["-e", LIST_LOADED, join(DIST, file)], { input: "", env: {} });
  expect(JSON.parse(stdout).filter((name) => !/ (?:os|vm)$/.test(name))).toEqual([]);
});

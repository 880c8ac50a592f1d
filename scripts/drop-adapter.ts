/** `npm run drop-adapter -- NAME…`: takes adapters out of the repository. The task then updates the lockfile and the matrix. */
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ADAPTER_NAMES } from "../packages/cli/src/adapters.ts";
import { ROOT } from "./lib/exec.mjs";

const names = process.argv.slice(2);
if (names.length === 0 || names.some((name) => !ADAPTER_NAMES.includes(name))) {
  console.error(`Name the adapters to drop: ${ADAPTER_NAMES.join(", ")}.`);
  process.exit(2);
}

function removeLines(file: string, holding: string): void {
  const lines = readFileSync(join(ROOT, file), "utf8").split("\n");
  writeFileSync(join(ROOT, file), lines.filter((line) => !line.includes(holding)).join("\n"));
}

for (const name of names) {
  removeLines("packages/cli/src/adapters.ts", `"@tof/adapter-${name}"`);
  removeLines("packages/cli/package.json", `"@tof/adapter-${name}"`);
  removeLines("bench/speed.ts", `"./speed/${name}/`);
  for (const path of [
    `packages/adapter-${name}`,
    `packages/cli/src/hooks/${name}.ts`,
    `fixtures/native/${name}`,
    `bench/speed/${name}`,
    `.runtimes/${name}`,
  ])
    rmSync(join(ROOT, path), { recursive: true, force: true });
  console.log(
    `Dropped ${name}. Those who installed it can still uninstall it. For what the docs say of it: git grep -i ${name} -- '*.md'`,
  );
}

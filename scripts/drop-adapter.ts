/** `npm run drop-adapter -- NAME`: takes an adapter out of the repository. The task then updates the lockfile and the matrix. */
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ADAPTER_NAMES } from "../packages/cli/src/adapters.ts";
import { ROOT } from "../packages/testkit/src/index.ts";

const [name = "", ...more] = process.argv.slice(2);
if (!ADAPTER_NAMES.includes(name) || more.length > 0) {
  console.error(`Name one adapter to drop: ${ADAPTER_NAMES.join(", ")}.`);
  process.exit(2);
}

function edit(file: string, change: (text: string) => string): void {
  writeFileSync(join(ROOT, file), change(readFileSync(join(ROOT, file), "utf8")));
}

const withoutItsLines = (text: string): string =>
  text
    .split("\n")
    .filter((line) => !line.includes(`"@tof/adapter-${name}"`) && !line.includes(`"./speed/${name}/`))
    .join("\n");

for (const file of ["packages/cli/src/adapters.ts", "packages/cli/package.json", "bench/speed.ts"])
  edit(file, withoutItsLines);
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

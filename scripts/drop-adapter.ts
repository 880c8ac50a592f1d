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

const withoutItsLine = (text: string): string =>
  text
    .split("\n")
    .filter((line) => !line.includes(`"@tof/adapter-${name}"`))
    .join("\n");

edit("packages/cli/src/adapters.ts", withoutItsLine);
edit("packages/cli/package.json", withoutItsLine);
for (const path of [
  `packages/adapter-${name}`,
  `packages/cli/src/hooks/${name}.ts`,
  `fixtures/native/${name}`,
  `.runtimes/${name}`,
])
  rmSync(join(ROOT, path), { recursive: true, force: true });

console.log(
  `Dropped ${name}. Those who installed it can still uninstall it. For what the docs say of it: git grep -i ${name} -- '*.md'`,
);

/** `npm run matrix`: rewrites the files that follow from the code. With `--check`, fails if one is stale. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ADAPTERS } from "../packages/cli/src/adapters.ts";
import { configJsonSchema } from "../packages/pipeline/src/index.ts";
import { loadFixtures, ROOT } from "../packages/testkit/src/index.ts";
import { ledger } from "./lib/ledger.ts";
import { capabilityMatrix } from "./lib/matrix.ts";

const FILES = {
  "capability-matrix.md": capabilityMatrix(ADAPTERS),
  "fixtures/LEDGER.md": ledger(loadFixtures(), ADAPTERS),
  "packages/cli/config.schema.json": `${JSON.stringify(configJsonSchema(), null, 2)}\n`,
};

for (const [name, text] of Object.entries(FILES)) {
  const path = join(ROOT, name);
  if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
  if (process.argv.includes("--check")) {
    console.error(`${name} is stale. Run: npm run matrix`);
    process.exitCode = 1;
  } else {
    writeFileSync(path, text);
    console.log(`Wrote ${name}`);
  }
}

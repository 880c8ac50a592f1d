/** `npm run matrix`: rewrites the files that follow from the code. With `--check`, fails if one is stale. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadAdapters } from "../packages/cli/src/adapters.ts";
import { configJsonSchema } from "../packages/pipeline/src/index.ts";
import { loadFixtures, ROOT } from "../packages/testkit/src/index.ts";
import { ledger } from "./lib/ledger.ts";
import { capabilityMatrix } from "./lib/matrix.ts";

async function generate(isCheck: boolean): Promise<void> {
  const { adapters, failures } = await loadAdapters();
  if (failures[0]) throw new Error(failures[0].message);
  const files = {
    "capability-matrix.md": capabilityMatrix(adapters),
    "fixtures/LEDGER.md": ledger(loadFixtures(), adapters),
    "packages/cli/config.schema.json": `${JSON.stringify(configJsonSchema(), null, 2)}\n`,
  };
  for (const [name, text] of Object.entries(files)) {
    const path = join(ROOT, name);
    if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
    if (isCheck) {
      console.error(`${name} is stale. Run: npm run matrix`);
      process.exitCode = 1;
    } else {
      writeFileSync(path, text);
      console.log(`Wrote ${name}`);
    }
  }
}

void generate(process.argv.includes("--check"));

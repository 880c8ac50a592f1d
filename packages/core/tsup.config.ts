import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "tsup";
import library from "../../tsup.library.ts";

const licence = readFileSync(join(import.meta.dirname, "node_modules", "unbash", "LICENSE"), "utf8");

/** unbash is an ES module only, which Node 20 cannot `require`. So it goes inside the library, with its licence. */
export default defineConfig({
  ...library,
  entry: ["src/{index,internal}.ts"],
  noExternal: ["unbash"],
  footer: { js: `/*! This file includes unbash.\n\n${licence}*/` },
});

import { defineConfig } from "tsup";

/** The build of every package that is published as a library. */
export default defineConfig({
  entry: ["src/index.ts"],
  format: ["esm", "cjs"],
  target: "node20",
  dts: true,
  clean: true,
});

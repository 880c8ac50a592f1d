import { readdirSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Options } from "tsup";

const packages = join(import.meta.dirname, "..");
const here = (...path: string[]): string => join(packages, "cli", ...path);

/** An install from a git URL has no workspace links, so workspace packages are found by path. */
const workspaceByPath: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "workspace-by-path",
  setup(build) {
    build.onResolve({ filter: /^@tof\// }, ({ path }) => {
      const [, name = "", entry = "index"] = path.split("/");
      return { path: join(packages, name, "src", `${entry}.ts`), sideEffects: false };
    });
  },
};

const hooks = readdirSync(here("src", "hooks")).map((file) => [
  `hook-${file.replace(/\.ts$/, "")}`,
  here("src", "hooks", file),
]);

export default defineConfig({
  entry: { tof: here("src", "main.ts"), ...Object.fromEntries(hooks) },
  outDir: here("dist"),
  // CommonJS starts faster than an ES module, and the hook starts after every command.
  format: "cjs",
  outExtension: () => ({ js: ".cjs" }),
  target: "node20",
  noExternal: [/./],
  clean: true,
  silent: true,
  esbuildPlugins: [workspaceByPath],
  esbuildOptions(options) {
    options.absWorkingDir = join(packages, "..");
    // jsonc-parser's `main` is a UMD file that cannot be bundled.
    options.mainFields = ["module", "main"];
  },
});

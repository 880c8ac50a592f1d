import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { defineConfig, type Options } from "tsup";

const packages = join(import.meta.dirname, "..");
const here = (...path: string[]): string => join(packages, "cli", ...path);
const NOTICES = "THIRD-PARTY-NOTICES.txt";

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

/** Otherwise a file's import of `child_process` stays when its only user is dropped, and slows each start of a hook. */
const onlyUsedBuiltins: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "only-used-builtins",
  setup(build) {
    build.onResolve({ filter: /^node:/ }, ({ path }) => ({ path, external: true, sideEffects: false }));
  },
};

/** The parsers of `filtered_read` go inside the server's bundle, at a tenth of their size. */
const packedWasm: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "packed-wasm",
  setup(build) {
    build.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: brotliCompressSync(readFileSync(path), { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
      loader: "base64",
    }));
  },
};

/** Filled by both builds; the later one writes the whole list. */
const bundledFolders = new Set<string>();

/** The bundles hold other people's code, so their licences go along. */
const notices: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "notices",
  setup(build) {
    build.onEnd(({ metafile }) => {
      const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.keys(output.inputs));
      const folders = inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
      for (const folder of folders) bundledFolders.add(folder);
      const texts = [...bundledFolders].sort().map((folder) => {
        const path = join(packages, "..", folder);
        const { name, version, license } = JSON.parse(readFileSync(join(path, "package.json"), "utf8"));
        const files = readdirSync(path).filter((file) => /^(?:licen[cs]e|notice|third.?party)/i.test(file));
        return [`${name} ${version} (${license})`, ...files.map((file) => readFileSync(join(path, file), "utf8"))].join(
          "\n\n",
        );
      });
      mkdirSync(here("dist"), { recursive: true });
      writeFileSync(here("dist", NOTICES), texts.join(`\n${"-".repeat(80)}\n\n`));
    });
  },
};

const hooks = readdirSync(here("src", "hooks")).map((file) => [
  `hook-${file.replace(/\.ts$/, "")}`,
  here("src", "hooks", file),
]);

/** An adapter's `src/module.ts` or `src/worker.ts`, as `module-NAME` or `worker-NAME`. */
function adapterEntries(role: "module" | "worker"): Record<string, string> {
  const entries = readdirSync(packages)
    .filter((folder) => folder.startsWith("adapter-"))
    .map((folder) => [folder.replace("adapter", role), join(packages, folder, "src", `${role}.ts`)] as const);
  return Object.fromEntries(entries.filter(([, path]) => existsSync(path)));
}

/** A module runs inside a runtime, without Node. Not minified, since the runtime checks how its source is spelled. */
const modules = Object.entries(adapterEntries("module")).map(
  ([name, path]): Options => ({ entry: { [name]: path }, format: "esm", outExtension: () => ({ js: ".mjs" }) }),
);

const common: Options = {
  outDir: here("dist"),
  // CommonJS starts faster than an ES module, and the hook starts after every command.
  format: "cjs",
  outExtension: () => ({ js: ".cjs" }),
  target: "node20",
  noExternal: [/./],
  silent: true,
  // Its plugin would resolve Node's modules before `onlyUsedBuiltins` could.
  removeNodeProtocol: false,
  esbuildPlugins: [workspaceByPath, onlyUsedBuiltins, packedWasm, notices],
  esbuildOptions(options) {
    options.metafile = true;
    options.absWorkingDir = join(packages, "..");
    // jsonc-parser's `main` is a UMD file that cannot be bundled.
    options.mainFields = ["module", "main"];
  },
};

export default defineConfig([
  // Not minified: it holds the text of the plugins that `install` writes, and publint would take it for an ES module.
  { ...common, entry: { tof: here("src", "main.ts") } },
  {
    ...common,
    entry: {
      "start-hook": here("src", "start-hook.ts"),
      mcp: join(packages, "mcp", "src", "index.ts"),
      ...Object.fromEntries(hooks),
      ...adapterEntries("worker"),
    },
    // Even from the code cache, a hook's start grows with the length of its source.
    minify: true,
    // The builds run side by side, so this one spares what the other writes.
    clean: ["!tof.cjs", "!module-*.mjs", `!${NOTICES}`],
  },
  ...modules.map((module) => ({ ...common, ...module })),
]);

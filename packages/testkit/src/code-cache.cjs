// Preloaded into the CLI by tests, which start it thousands of times: compiling its bundles is a third of each run.
const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const vm = require("node:vm");

const BUNDLES = path.join(__dirname, "..", "..", "cli", "dist");
const CACHES = path.join(__dirname, "..", "node_modules", ".cache");

/** @param {string} file */
function compile(file) {
  // On Node 20, a script from a cache cannot `import()`, so it is handed a function that does.
  const code = fs.readFileSync(file, "utf8").replaceAll("await import(", "await importForBundle(");
  const cache = path.join(CACHES, path.basename(file));
  // V8 itself checks only the source's length.
  const isFresh = (fs.statSync(cache, { throwIfNoEntry: false })?.ctimeMs ?? 0) > fs.statSync(file).ctimeMs;
  const script = new vm.Script(
    `(function (exports, require, module, __filename, __dirname, importForBundle) {${code}\n})`,
    {
      filename: file,
      cachedData: isFresh ? fs.readFileSync(cache) : undefined,
    },
  );
  if (!isFresh || script.cachedDataRejected)
    process.once("exit", () => {
      fs.mkdirSync(CACHES, { recursive: true });
      fs.writeFileSync(`${cache}.${process.pid}`, script.createCachedData());
      fs.renameSync(`${cache}.${process.pid}`, cache);
    });
  return script;
}

const importForBundle = (/** @type {string} */ name) => import(name);

const load = require.extensions[".js"];
require.extensions[".js"] = (module, file) => {
  if (path.dirname(file) !== BUNDLES) return load(module, file);
  compile(file).runInThisContext()(module.exports, Module.createRequire(file), module, file, BUNDLES, importForBundle);
};

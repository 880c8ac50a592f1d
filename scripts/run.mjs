// Every `npm run` task starts here, so that Node and npm are all that a machine needs. Plain JavaScript,
// because nothing is installed yet. No lifecycle script may call this: it installs, and would re-enter itself.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { exec, installInto, ROOT } from "./lib/exec.mjs";
import { installNpms, installRuntimes, withLoopbackOnly } from "./lib/runtimes.mjs";
import { runUnderWine } from "./lib/wine.mjs";

const TSX = ["tsx", "--conditions=@tof/source"];
const VITEST = ["vitest", "run", "--maxWorkers=100%"];

function installPnpm() {
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  installInto(join(ROOT, ".tools"), { pnpm: packageManager.split("@")[1] });
}

function install() {
  installPnpm();
  const manifests = readdirSync(join(ROOT, "packages")).map((name) => join("packages", name, "package.json"));
  const hash = createHash("sha256").update(ROOT);
  for (const file of ["pnpm-lock.yaml", "package.json", ...manifests]) {
    if (existsSync(join(ROOT, file))) hash.update(readFileSync(join(ROOT, file)));
  }
  const digest = hash.digest("hex");
  const stamp = join(ROOT, "node_modules", ".installed");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  console.error("Installing dependencies…");
  exec(["pnpm", "install", "--frozen-lockfile", "--ignore-scripts", "--config.confirmModulesPurge=false"], {
    quiet: true,
  });
  writeFileSync(stamp, digest);
}

/** The CLI is bundled from source. The libraries' type declarations take far longer, and few tasks need them. */
function build() {
  install();
  exec(["turbo", "run", "build", "--filter=@tof/cli"], { quiet: true });
}

function buildWithLibraries() {
  install();
  exec(["turbo", "run", "build"], { quiet: true });
}

function check() {
  build();
  exec(["biome", "check", "--error-on-warnings"]);
  // TypeScript 7 checks several times faster. The bundler and two scripts need the API of version 5.
  exec([process.execPath, "node_modules/typescript-native/bin/tsc"]);
  exec(["knip", "--no-progress"]);
  exec([...TSX, "scripts/generate.ts", "--check"]);
}

/** @param {string[]} command A script in `bench/`, and its own arguments. */
const bench =
  ([script, ...fixed]) =>
  (/** @type {string[]} */ args) => {
    build();
    exec([...TSX, `bench/${script}`, ...fixed, ...args]);
  };

/** @type {Record<string, (args: string[]) => void>} */
const TASKS = {
  build,
  "build:libraries": buildWithLibraries,
  check,
  start(args) {
    build();
    if (args.length === 0) exec([...TSX, "scripts/demo.ts"]);
    // npm has moved to the root; paths and `--scope project` mean the folder that the user is in.
    else exec([process.execPath, join(ROOT, "packages/cli/bin/tof"), ...args], { cwd: process.env.INIT_CWD });
  },
  test(args) {
    if (args.length === 0) check();
    else build();
    exec([...VITEST, "--project=unit", "--project=mocking", ...args]);
  },
  "test:runtimes"(args) {
    const names = installRuntimes(args);
    // The library's tests run with Claude Code's, which one of its SDKs starts.
    const folders = [
      ...names.map((name) => `adapter-${name}/`),
      ...(names.includes("claude") ? ["packages/agent/"] : []),
    ];
    buildWithLibraries();
    exec(withLoopbackOnly([...VITEST, "--project=runtimes", ...folders]));
  },
  "test:package"(args) {
    installNpms();
    buildWithLibraries();
    exec([...VITEST, "--project=package", ...args]);
  },
  "test:windows"(args) {
    build();
    runUnderWine(["--test-reporter=spec", ...args, "packages/cli/test/windows/check.mjs"]);
  },
  "test:slow"(args) {
    build();
    exec([...VITEST, "--project=slow", ...args]);
  },
  "test:pages"() {
    build();
    exec([...VITEST, "--project=pages"]);
  },
  "test:patterns"(args) {
    install();
    exec([...TSX, "scripts/patterns/check.ts", ...args]);
  },
  bench: bench(["speed.ts"]),
  "bench:check": bench(["speed.ts", "--check"]),
  "bench:savings": bench(["savings.ts"]),
  "bench:estimate": bench(["estimate.ts"]),
  "bench:mcp": bench(["mcp.ts"]),
  "bench:acp": bench(["acp.ts"]),
  "bench:discover": bench(["discover.ts"]),
  "drop-adapter"(args) {
    install();
    exec([...TSX, "scripts/drop-adapter.ts", ...args]);
    exec(["pnpm", "install", "--no-frozen-lockfile", "--prefer-offline", "--ignore-scripts"], { quiet: true });
    exec([...TSX, "scripts/generate.ts"]);
  },
  capture(args) {
    const names = installRuntimes(args);
    build();
    for (const name of names) exec(withLoopbackOnly([...TSX, `packages/adapter-${name}/test/capture.ts`]));
  },
  matrix() {
    install();
    exec([...TSX, "scripts/generate.ts"]);
  },
  format() {
    install();
    exec(["biome", "check", "--write"]);
  },
  "claude-plugin"(args) {
    build();
    exec([...TSX, "packages/adapter-claude/marketplace/build.ts", ...args]);
  },
  pack() {
    build();
    exec(["pnpm", "pack", "--pack-destination", join(ROOT, "dist")], { cwd: join(ROOT, "packages", "cli") });
  },
  pnpm(args) {
    installPnpm();
    exec(["pnpm", ...args]);
  },
  release() {
    buildWithLibraries();
    exec(["changeset", "publish"]);
  },
};

const [name = "", ...args] = process.argv.slice(2);
const task = TASKS[name];
if (!task) throw new Error(`there is no task "${name}"`);
task(args);

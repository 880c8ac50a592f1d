import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { loadAdapters } from "../packages/cli/src/adapters.ts";
import { ROOT } from "../packages/testkit/src/index.ts";
import { capabilityMatrix } from "./lib/matrix.ts";

const packages = readdirSync(join(ROOT, "packages"));
const manifestOf = (folder) => JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
const filesOf = (name) =>
  readdirSync(join(ROOT, "packages", name, "src"), { recursive: true })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .map((file) => join(ROOT, "packages", name, "src", file));
const sourceOf = (name) =>
  filesOf(name)
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
/** Static, dynamic and type imports, as they are written. */
const importsIn = (file) =>
  ts.preProcessFile(readFileSync(file, "utf8"), true, true).importedFiles.map(({ fileName }) => fileName);
const isRelative = (from) => from.startsWith(".");
const importsOf = (name) => [...new Set(filesOf(name).flatMap(importsIn))].filter((from) => !isRelative(from));

const MAY_IMPORT = {
  core: [],
  recovery: [],
  testkit: [],
  pipeline: ["core", "recovery"],
  "adapter-kit": ["pipeline"],
  install: ["adapter-kit", "pipeline"],
  "opencode-api": ["adapter-kit"],
  acp: [],
  agent: ["core", "pipeline", "recovery"],
  mcp: ["core", "pipeline", "recovery"],
};

it.each(packages.filter((name) => name !== "cli"))("%s imports one way", (name) => {
  const imported = importsOf(name).flatMap((from) => /^@tof\/([^/]+)/.exec(from)?.[1] ?? []);
  expect(imported.filter((other) => !(MAY_IMPORT[name] ?? ["adapter-kit", "opencode-api"]).includes(other))).toEqual(
    [],
  );
});

// The testkit runs the CLI's own install code, which cannot be its dependency.
it.each(packages.filter((name) => name !== "testkit"))("%s reaches other packages only by their names", (name) => {
  // An adapter's probe replays a captured payload.
  const allowed = [join(ROOT, "packages", name) + sep, join(ROOT, "fixtures", "native") + sep];
  const isAllowed = (path) => allowed.some((folder) => path.startsWith(folder));
  const leaving = filesOf(name).flatMap((file) =>
    importsIn(file)
      .filter((from) => isRelative(from) && !isAllowed(resolve(dirname(file), from)))
      .map((from) => `${relative(ROOT, file)} imports ${from}`),
  );
  expect(leaving).toEqual([]);
});

it.each(["core", "recovery", "pipeline", "adapter-kit", "install", "mcp"])("%s names no runtime", (name) => {
  expect(sourceOf(name)).not.toMatch(/\b(?:claude|codex|copilot|gemini|opencode)\b/i);
});

it("keeps the engine pure", () => {
  expect(importsOf("core").sort()).toEqual(["re2js", "unbash"]);
  expect(sourceOf("core")).not.toMatch(/\bprocess\.\w|\bDate\b|Math\.random|\bBuffer\b/);
});

const CORE = join(ROOT, "packages/core/src");
const stageOf = (file) => relative(CORE, file).split(sep)[0];
const coreImports = filesOf("core").flatMap((file) =>
  importsIn(file)
    .filter(isRelative)
    .map((from) => [file, resolve(dirname(file), from)]),
);
const describeImport = (files) => files.map((file) => relative(CORE, file)).join(" imports ");

it("lets a stage of the engine import the model and the lines, and no other stage", () => {
  // The files at the top put the stages together.
  const crossing = coreImports.filter(
    ([file, imported]) => dirname(file) !== CORE && ![stageOf(file), "model", "lines"].includes(stageOf(imported)),
  );
  expect(crossing.map(describeImport)).toEqual([]);
});

it("keeps the recognisers from the profiles, and the gate's reader from what writes the text", () => {
  const users = coreImports.filter(([, imported]) => imported.includes(`${sep}recognisers${sep}`));
  expect([...new Set(users.map(([file]) => stageOf(file)))].sort()).toEqual(["gate", "model", "plan", "protect"]);
  const isReader = (file) => file.startsWith(join(CORE, "gate", "reader"));
  const shared = coreImports.filter(([file, imported]) => isReader(file) && !isReader(imported));
  expect(shared.map(describeImport)).toEqual([]);
});

it("keeps the installer out of the hooks' bundles", () => {
  const dist = join(ROOT, "packages/cli/dist");
  const hooks = readdirSync(dist).filter((file) => file.startsWith("hook-"));
  expect(hooks).not.toEqual([]);
  for (const file of hooks)
    expect(readFileSync(join(dist, file), "utf8")).not.toMatch(/Written by tof install|commander/);
});

it("has no lifecycle script but one that runs the bundler", () => {
  const hooks = [".", ...packages.map((name) => `packages/${name}`)].flatMap((folder) =>
    Object.entries(manifestOf(folder).scripts ?? {}).filter(([name]) =>
      /^(?:pre|post|install$|dependencies$)/.test(name),
    ),
  );
  expect(hooks).toEqual([["prepare", "tsup --config packages/cli/tsup.config.ts"]]);
});

it("lists at the root all that the bundle needs, since an install from git sees only the root", () => {
  const needed = packages
    .filter((name) => name !== "testkit" && name !== "agent")
    .flatMap((name) =>
      Object.entries({
        ...manifestOf(`packages/${name}`).dependencies,
        ...manifestOf(`packages/${name}`).devDependencies,
      }),
    )
    .filter(([name]) => !name.startsWith("@tof/"));
  const { dependencies, devDependencies } = manifestOf(".");
  for (const [name, pin] of needed) expect({ ...dependencies, ...devDependencies }[name], name).toBe(pin);
});

it("refuses an active adapter without evidence", async () => {
  const adapter = (await loadAdapters()).adapters.find(({ evidence }) => evidence);
  for (const evidence of [
    { fixtures: "fixtures/native/none" },
    { versions: [...adapter.evidence.versions, "0.0.1"] },
    { test: "none.runtime.test.ts" },
  ]) {
    expect(() => capabilityMatrix([{ ...adapter, evidence: { ...adapter.evidence, ...evidence } }])).toThrow(/has no/);
  }
});

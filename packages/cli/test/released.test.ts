import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createHost, loadConfig, modeOf, storeOf } from "@tof/pipeline";
import { sessionKey } from "@tof/recovery";
import { ROOT } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { describe, expect, it } from "vitest";

const RELEASED = join(ROOT, "fixtures/released");
const LIBRARIES = ["core", "recovery", "acp"];
const released = (path) => readFileSync(join(RELEASED, path), "utf8");
const sourceOf = (name) => join(ROOT, "packages", name, "src/index.ts");

/** A project in which `@tof/NAME` is the file that `entryOf` gives. */
function project(entryOf, files) {
  const box = sandbox();
  const paths = Object.fromEntries(LIBRARIES.map((name) => [`@tof/${name}`, [entryOf(name)]]));
  const compilerOptions = { paths, typeRoots: [join(ROOT, "node_modules/@types")] };
  const config = box.write("tsconfig.json", {
    extends: join(ROOT, "tsconfig.json"),
    compilerOptions,
    include: ["*.ts"],
  });
  for (const [name, text] of Object.entries(files)) box.write(name, text);
  const run = (program, args) =>
    box.run(process.execPath, [join(ROOT, "node_modules", program), ...args], { cwd: box.home });
  return {
    typeErrors: () => run("typescript/bin/tsc", ["-p", config]).stdout,
    run: (file) => run("tsx/dist/cli.mjs", [file, box.temp]),
  };
}

describe("a program written for the first release", () => {
  const files = { "program.ts": released("program.ts") };

  it("uses nothing but that release's declarations", () => {
    expect(project((name) => join(RELEASED, "types", `${name}.d.ts`), files).typeErrors()).toBe("");
  });

  it("still compiles and runs", () => {
    const { typeErrors, run } = project(sourceOf, files);
    expect(typeErrors()).toBe("");
    const { stdout, stderr } = run("program.ts");
    expect(stderr).toBe("");
    // What it printed with that release.
    expect(JSON.parse(stdout)).toEqual({
      edits: ["ticks"],
      namesHandle: true,
      isShorter: true,
      recovered: "tick 1 of the clock\ntick 2 of the clock\n",
      found: "201:ready\n",
      problem: "not-found",
      hold: "deployment",
      isTrouble: true,
      files: ["a.txt"],
      failures: [["subtracts", []]],
      calls: [
        ["success", "a\n"],
        ["success", "a\n"],
      ],
      firstAgent: "auggie",
    });
  });
});

/** Users get these from tof and never make one, so they may gain members. */
const ONLY_RECEIVED = ["ProfileInput"];

/** Private members make two declarations of a class differ. `Lines` goes both ways, so others get today's. */
function comparable(name) {
  const declarations = released(`types/${name}.d.ts`).replace(/^ {4}(?:private |#private).*\n/gm, "");
  if (name !== "core") return declarations;
  return `import type { Lines } from "@tof/core/internal";
${declarations.replace("declare class Lines", "declare class OldLines").replace(" Lines, type", " OldLines as Lines, type")}`;
}

function assignments(name) {
  const exported = /^export \{(.*)\};$/m.exec(released(`types/${name}.d.ts`))[1];
  const types = [...exported.matchAll(/type (\w+)/g)].map(([, type]) => type);
  return [
    `import type * as Old from "./old/${name}";`,
    `import * as Now from "@tof/${name}";`,
    "export const values: typeof Old = Now;",
    ...types.map((type) => `export const receive${type} = (value: Now.${type}): Old.${type} => value;`),
    ...types
      .filter((type) => !ONLY_RECEIVED.includes(type))
      .map((type) => `export const make${type} = (value: Old.${type}): Now.${type} => value;`),
  ].join("\n");
}

it("keeps every released export, and every released type assignable both ways", () => {
  const files = LIBRARIES.flatMap((name) => [
    [`old/${name}.ts`, comparable(name)],
    [`${name}.ts`, assignments(name)],
  ]);
  expect(project(sourceOf, Object.fromEntries(files)).typeErrors()).toBe("");
});

describe("what the first release stored", () => {
  const ORIGINAL = readdirSync(join(RELEASED, "stored")).find((name) => /^\d{15}-/.test(name));
  const STATE = ".local/state/tof";

  function home() {
    const box = sandbox();
    const session = `${STATE}/recovery/${sessionKey("one")}`;
    const places = {
      "config.json": ".config/tof/config.json",
      "project.json": join(box.project, ".tof.json"),
      "installs.json": ".local/share/tof/installs.json",
      "claude-settings.json": ".claude/settings.json",
      "metrics.jsonl": `${STATE}/metrics/metrics.jsonl`,
      [ORIGINAL]: `${session}/${ORIGINAL}`,
    };
    for (const [name, place] of Object.entries(places)) {
      chmodSync(box.write(place, released(`stored/${name}`).replaceAll("/home/dev", box.home)), 0o600);
    }
    for (const folder of [`${STATE}/metrics`, `${STATE}/recovery`, session]) chmodSync(box.path(folder), 0o700);
    return box;
  }

  it("still configures", () => {
    const box = home();
    const loaded = loadConfig(createHost(box.env).paths, box.project);
    expect([modeOf(loaded, "claude"), loaded.warnings]).toEqual(["safe", []]);
    expect(loaded.config).toMatchObject({
      profiles: { "git-diff": false },
      commands: { "terraform plan": "passthrough" },
      recovery: { mode: "ttl" },
      maxOutputLines: 50,
    });
  });

  it("is still recovered", () => {
    const { createdAt, handle } = JSON.parse(released(`stored/${ORIGINAL}`));
    const store = storeOf({ ...createHost(home().env), now: () => createdAt });
    const stdout = `${"waiting for the database\n".repeat(100)}ready`;
    expect(store.get(handle)).toMatchObject({ command: "./wait", stdout, native: { stdout } });
    expect(sessionKey("one")).toBe("048b5822836dbc79c0bca4a5");
  });

  it("is still counted", () => {
    const { total } = JSON.parse(home().tof(["stats", "--json"]).stdout).filtered;
    expect(total).toMatchObject({ shortened: 1, savedBytes: 2363, recoveries: 1, reruns: 1 });
  });

  it("is still uninstalled, to the byte", () => {
    const box = home();
    expect(box.tof(["uninstall", "--runtime", "claude"])).toMatchObject({ status: 0, stderr: "" });
    expect(box.read(".claude/settings.json")).toBe('{\n  "theme": "dark"\n}\n');
  });
});

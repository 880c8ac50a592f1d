import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { ROOT, type Sandbox } from "@tof/testkit";

/** A small project for a real test runner. Each failing test gets 2 where it expects 3. */
export interface Project {
  /** A command that works where the runner is installed. */
  needs: string;
  /** The option that makes the runner name each test. */
  verbose: string;
  files(passing: number, failing: number): Record<string, string | object>;
}

const each = (passing: number, failing: number, test: (name: string, expected: number) => string): string =>
  [
    ...Array.from({ length: passing }, (_, at) => test(`adds_the_price_of_item_${at}_to_the_basket`, 2)),
    ...Array.from({ length: failing }, (_, at) => test(`rounds_total_${at}`, 3)),
  ].join("\n");

const VITEST = join(ROOT, "node_modules", "vitest", "vitest.mjs");

export const PROJECTS: Record<string, Project> = {
  vitest: {
    needs: "true",
    verbose: "npm test -- --reporter=verbose",
    files: (passing, failing) => ({
      "package.json": { scripts: { test: `node '${VITEST}' run --globals` } },
      "a.test.js": `it.skip("later", () => {});\n${each(passing, failing, (name, n) => `it("${name}", () => expect(1 + 1).toBe(${n}));`)}\n`,
    }),
  },
  "node:test": {
    needs: "true",
    verbose: "npm test",
    files: (passing, failing) => ({
      "package.json": { scripts: { test: "node --test" } },
      "a.test.js": `const { it } = require("node:test"); const assert = require("node:assert"); it.skip("later");\n${each(passing, failing, (name, n) => `it("${name}", () => assert.strictEqual(1 + 1, ${n}));`)}\n`,
    }),
  },
  pytest: {
    needs: "python3 -m pytest --version",
    verbose: "python3 -m pytest -v",
    files: (passing, failing) => ({
      "tests/test_a.py": `import pytest\n@pytest.mark.skip\ndef test_later(): pass\n${each(passing, failing, (name, n) => `def test_${name}():\n    total = 2\n    assert total == ${n}`)}\n`,
    }),
  },
  cargo: {
    needs: "cargo --version",
    verbose: "cargo test",
    files: (passing, failing) => ({
      "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
      "src/lib.rs": `#[test] #[ignore] fn later() {}\n${each(passing, failing, (name, n) => `#[test] fn ${name}() { assert_eq!(1 + 1, ${n}); }`)}\n`,
    }),
  },
  go: {
    needs: "go version",
    verbose: "go test -v ./...",
    files: (passing, failing) => ({
      "go.mod": "module shop\n\ngo 1.19\n",
      "a_test.go": `package shop\nimport "testing"\nfunc TestLater(t *testing.T) { t.Skip() }\n${each(passing, failing, (name, n) => `func Test_${name}(t *testing.T) { if got := 1 + 1; got != ${n} { t.Errorf("got %d, want ${n}", got) } }`)}\n`,
    }),
  },
};

const folderOf = (program: string): string[] =>
  spawnSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" })
    .stdout.split("\n")
    .filter(Boolean)
    .map(dirname);

/** What the machine's own compilers need, on top of a sandbox's environment. */
export const toolchains = ({ env }: Sandbox): NodeJS.ProcessEnv => ({
  PATH: [env.PATH, ...["cargo", "go"].flatMap(folderOf)].join(":"),
  RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), ".rustup"),
  // Go would compile its standard library anew for each sandbox.
  GOCACHE: join(ROOT, "node_modules", ".cache", "go"),
  GOFLAGS: "-count=1",
  GOTOOLCHAIN: "local",
  NO_COLOR: "1",
});

export const isInstalled = (box: Sandbox, { needs }: Project): boolean =>
  box.shell(needs, { env: toolchains(box) }).status === 0;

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
  /** What the user has run before. */
  setUp?: string;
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

/** These are tested, and not measured. */
export const MORE_PROJECTS: Record<string, Project> = {
  minitest: {
    needs: "rake --version && ruby -r minitest -e 1",
    verbose: "rake test TESTOPTS=-v",
    files: (passing, failing) => ({
      Rakefile: 'require "rake/testtask"\nRake::TestTask.new { |task| task.pattern = "test/*_test.rb" }\n',
      "test/a_test.rb": `require "minitest/autorun"\nclass A < Minitest::Test\ndef test_later; skip; end\n${each(passing, failing, (name, n) => `def test_${name}; assert_equal ${n}, 1 + 1; end`)}\nend\n`,
    }),
  },
  rspec: {
    needs: "rspec --version",
    verbose: "rspec -fd",
    files: (passing, failing) => ({
      "spec/a_spec.rb": `describe "shop" do\nxit("later") {}\n${each(passing, failing, (name, n) => `it("${name}") { expect(1 + 1).to eq(${n}) }`)}\nend\n`,
    }),
  },
  phpunit: {
    needs: "phpunit --version",
    verbose: "phpunit --testdox",
    files: (passing, failing) => ({
      "phpunit.xml":
        '<phpunit><testsuites><testsuite name="a"><directory>tests</directory></testsuite></testsuites></phpunit>',
      "tests/ATest.php": `<?php\nclass ATest extends PHPUnit\\Framework\\TestCase {\nfunction test_later() { $this->markTestSkipped(); }\n${each(passing, failing, (name, n) => `function test_${name}() { $this->assertSame(${n}, 1 + 1); }`)}\n}\n`,
    }),
  },
  django: {
    needs: "python3 -m django --version",
    verbose: "python3 manage.py test -v 2",
    files: (passing, failing) => ({
      "manage.py":
        "from django.conf import settings\nfrom django.core import management\nsettings.configure()\nmanagement.execute_from_command_line()\n",
      "tests.py": `import unittest\nclass A(unittest.TestCase):\n  @unittest.skip("")\n  def test_later(self): pass\n${each(passing, failing, (name, n) => `  def test_${name}(self): self.assertEqual(1 + 1, ${n})`)}\n`,
    }),
  },
  googletest: {
    needs: "make --version && echo '#include <gtest/gtest.h>' | g++ -E -x c++ - >/dev/null",
    verbose: "make test",
    files: (passing, failing) => ({
      Makefile: "test:\n\tg++ a.cc -lgtest -lgtest_main -pthread && ./a.out\n",
      "a.cc": `#include <gtest/gtest.h>\nTEST(A, DISABLED_later) {}\n${each(passing, failing, (name, n) => `TEST(A, ${name}) { EXPECT_EQ(${n}, 1 + 1); }`)}\n`,
    }),
  },
  ctest: {
    needs: "ctest --version && make --version",
    verbose: "ctest --test-dir build",
    setUp: "cmake -B build",
    files: (passing, failing) => ({
      "CMakeLists.txt": `cmake_minimum_required(VERSION 3.20)\nproject(shop NONE)\nenable_testing()\nadd_test(later true)\nset_tests_properties(later PROPERTIES DISABLED ON)\n${each(passing, failing, (name, n) => `add_test(${name} test 2 = ${n})`)}\n`,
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

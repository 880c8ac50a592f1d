import { existsSync, readdirSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { bestEffort, readTextFile } from "@tof/pipeline";
import { IS_WINDOWS } from "../process/end-processes.ts";

const PACKAGE_MANAGERS = {
  "pnpm-lock.yaml": "pnpm",
  "yarn.lock": "yarn",
  "bun.lock": "bun run",
  "bun.lockb": "bun run",
};
const PYTHON = IS_WINDOWS
  ? { ofProject: ".venv\\Scripts\\python.exe", ofSystem: "python" }
  : { ofProject: ".venv/bin/python", ofSystem: "python3" };
const PYTHON_FILES = ["pytest.ini", "conftest.py", "pyproject.toml", "setup.cfg", "setup.py", "tox.ini"];

function commandIn(folder: string): string | undefined {
  const has = (name: string): boolean => existsSync(join(folder, name));
  const read = (name: string): string => bestEffort(() => readTextFile(join(folder, name))?.trimStart()) ?? "";
  const holds = (name: string, pattern: RegExp): boolean =>
    !!bestEffort(() => readdirSync(join(folder, name)).some((file) => pattern.test(file)));
  const holdsPythonTests = (name: string): boolean => holds(name, /^test_.*\.py$|_test\.py$/);
  const python = has(PYTHON.ofProject) ? PYTHON.ofProject : has("uv.lock") ? "uv run python" : PYTHON.ofSystem;
  const bundled = has("Gemfile") ? "bundle exec " : "";

  const script: unknown = bestEffort(() => JSON.parse(read("package.json")).scripts.test);
  if (typeof script === "string" && !script.includes("no test specified"))
    return `${Object.entries(PACKAGE_MANAGERS).find(([lockfile]) => has(lockfile))?.[1] ?? "npm"} test`;
  if (has("Cargo.toml")) return "cargo test --no-fail-fast";
  // Without -v, Go names no test that passed, and there is nothing to count.
  if (has("go.mod")) return "go test -v ./...";
  const usesPytest =
    has("pytest.ini") || has("conftest.py") || PYTHON_FILES.some((name) => read(name).includes("pytest"));
  if (has("manage.py") && !usesPytest) return `${python} manage.py test`;
  if (PYTHON_FILES.some(has) || [".", "tests", "test"].some(holdsPythonTests)) return `${python} -m pytest`;
  if (has("pom.xml")) return `${has("mvnw") ? `.${sep}mvnw` : "mvn"} -B test`;
  if (has("build.gradle") || has("build.gradle.kts")) return `${has("gradlew") ? `.${sep}gradlew` : "gradle"} test`;
  if (has("pubspec.yaml")) return /sdk: flutter/.test(read("pubspec.yaml")) ? "flutter test" : "dart test";
  if (/^test:/m.test(read("Makefile"))) return "make test";
  if (has(".rspec") || has("spec/spec_helper.rb") || holds("spec", /_spec\.rb$/)) return `${bundled}rspec`;
  if (has("bin/rails")) return "ruby bin/rails test";
  if (has("Rakefile") && has("test")) return `${bundled}rake test`;
  if (holds(".", /^phpunit(?:\.dist)?\.xml/))
    return has("vendor/bin/phpunit") ? join("vendor", "bin", "phpunit") : "phpunit";
  if (holds(".", /\.(?:slnx?|[cf]sproj)$/)) return "dotnet test";
  // CTest builds nothing, and would judge the code as it was.
  const build = [".", "build"].find((name) => has(`${name}/CMakeCache.txt`) && has(`${name}/CTestTestfile.cmake`));
  return build && `cmake --build ${build} && ctest --test-dir ${build} --output-on-failure`;
}

/** The nearest project's test command, within the repository. */
export function findTestCommand(folder: string): { command: string; cwd: string } | undefined {
  const command = commandIn(folder);
  if (command) return { command, cwd: folder };
  return dirname(folder) === folder || existsSync(join(folder, ".git")) ? undefined : findTestCommand(dirname(folder));
}

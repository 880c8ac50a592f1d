import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { bestEffort, readTextFile } from "@tof/pipeline";

const PACKAGE_MANAGERS = {
  "pnpm-lock.yaml": "pnpm",
  "yarn.lock": "yarn",
  "bun.lock": "bun run",
  "bun.lockb": "bun run",
};
const PYTHON_FILES = ["pytest.ini", "conftest.py", "pyproject.toml", "setup.cfg", "setup.py", "tox.ini"];

function commandIn(folder: string): string | undefined {
  const has = (name: string): boolean => existsSync(join(folder, name));
  const read = (name: string): string => bestEffort(() => readTextFile(join(folder, name))?.trimStart()) ?? "";
  const holdsPythonTests = (name: string): boolean =>
    !!bestEffort(() => readdirSync(join(folder, name)).some((file) => /^test_.*\.py$|_test\.py$/.test(file)));

  const script: unknown = bestEffort(() => JSON.parse(read("package.json")).scripts.test);
  if (typeof script === "string" && !script.includes("no test specified"))
    return `${Object.entries(PACKAGE_MANAGERS).find(([lockfile]) => has(lockfile))?.[1] ?? "npm"} test`;
  if (has("Cargo.toml")) return "cargo test --no-fail-fast";
  // Without -v, Go names no test that passed, and there is nothing to count.
  if (has("go.mod")) return "go test -v ./...";
  if (PYTHON_FILES.some(has) || [".", "tests", "test"].some(holdsPythonTests)) {
    if (has(".venv/bin/python")) return ".venv/bin/python -m pytest";
    return has("uv.lock") ? "uv run pytest" : "python3 -m pytest";
  }
  if (has("pom.xml")) return `${has("mvnw") ? "./mvnw" : "mvn"} -B test`;
  if (has("build.gradle") || has("build.gradle.kts")) return `${has("gradlew") ? "./gradlew" : "gradle"} test`;
  if (has("pubspec.yaml")) return /sdk: flutter/.test(read("pubspec.yaml")) ? "flutter test" : "dart test";
  return /^test:/m.test(read("Makefile")) ? "make test" : undefined;
}

/** The nearest project's test command, within the repository. */
export function findTestCommand(folder: string): { command: string; cwd: string } | undefined {
  const command = commandIn(folder);
  if (command) return { command, cwd: folder };
  return dirname(folder) === folder || existsSync(join(folder, ".git")) ? undefined : findTestCommand(dirname(folder));
}

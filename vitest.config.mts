import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

/** The test files that replace a module. They alone need a process of their own. */
const MOCKING = readdirSync(join(import.meta.dirname, "packages"))
  .flatMap((name) => [`packages/${name}/src`, `packages/${name}/test`])
  .flatMap(testFilesIn)
  .filter((file) => readFileSync(join(import.meta.dirname, file), "utf8").includes("vi.mock("));

function testFilesIn(folder: string): string[] {
  const path = join(import.meta.dirname, folder);
  const names = existsSync(path) ? readdirSync(path, { recursive: true, encoding: "utf8" }) : [];
  return names.filter((name) => name.endsWith(".test.ts")).map((name) => `${folder}/${name}`);
}

export default defineConfig({
  ssr: { resolve: { conditions: ["@tof/source", "node"] } },
  test: {
    isolate: false,
    expect: { requireAssertions: true },
    unstubEnvs: true,
    experimental: { fsModuleCache: true },
    // Only ends a test that hangs. A slow machine must not fail one.
    testTimeout: 300_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{packages/*,scripts}/**/*.test.ts"],
          exclude: ["**/node_modules/**", "**/*.{runtime,package,page,slow}.test.ts", ...MOCKING],
        },
      },
      { extends: true, test: { name: "mocking", include: MOCKING, isolate: true } },
      {
        extends: true,
        test: { name: "runtimes", include: ["packages/*/test/*.runtime.test.ts"] },
      },
      {
        extends: true,
        test: { name: "package", include: ["packages/*/test/*.package.test.ts"], testTimeout: 1_800_000 },
      },
      { extends: true, test: { name: "slow", include: ["packages/*/test/*.slow.test.ts"] } },
      { extends: true, test: { name: "pages", include: ["packages/*/test/*.page.test.ts"] } },
    ],
  },
});

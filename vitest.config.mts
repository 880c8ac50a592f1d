import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["@tof/source", "node"] } },
  test: {
    // Only ends a test that hangs. A slow machine must not fail one.
    testTimeout: 300_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{packages/*,scripts}/**/*.test.ts"],
          exclude: ["**/node_modules/**", "**/*.{runtime,package,page}.test.ts"],
        },
      },
      {
        extends: true,
        test: { name: "runtimes", include: ["packages/*/test/*.runtime.test.ts"] },
      },
      {
        extends: true,
        test: { name: "package", include: ["packages/*/test/*.package.test.ts"], testTimeout: 1_800_000 },
      },
      { extends: true, test: { name: "pages", include: ["packages/*/test/*.page.test.ts"] } },
    ],
  },
});

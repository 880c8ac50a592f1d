import { defineConfig } from "tsup";

/** The pipeline is not published, so it goes inside, with the engine and the store that it was tested with. */
export default defineConfig({
  entry: ["src/{index,ai,langchain,claude}.ts"],
  format: "esm",
  target: "node20",
  noExternal: [/^@tof\//],
  dts: {
    compilerOptions: {
      baseUrl: ".",
      paths: {
        "@tof/core": ["../core/src/index.ts"],
        "@tof/core/internal": ["../core/src/internal.ts"],
        "@tof/recovery": ["../recovery/src/index.ts"],
      },
    },
  },
  clean: true,
});

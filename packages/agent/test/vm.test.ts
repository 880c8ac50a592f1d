/** Jest runs modules in a context of their own, whose globals are not those of Node's modules. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { sandbox } from "@tof/testkit/vitest";
import { build } from "tsup";
import { expect, it } from "vitest";
import { handleIn, tapRun } from "./samples.ts";

it("filters, stores and recovers in a vm context", async () => {
  const box = sandbox();
  await build({
    entry: [fileURLToPath(new URL("../src/index.ts", import.meta.url))],
    outDir: box.path("bundle"),
    outExtension: () => ({ js: ".cjs" }),
    format: "cjs",
    target: "node20",
    noExternal: [/./],
    config: false,
    silent: true,
    esbuildOptions: (options) => Object.assign(options, { conditions: ["@tof/source"] }),
  });
  const module = { exports: {} };
  const globals = { process, Buffer, performance, TextEncoder, TextDecoder, URL, AbortController };
  const source = readFileSync(box.path("bundle/index.cjs"), "utf8");
  runInNewContext(source, { ...globals, module, require: createRequire(import.meta.url) });

  const { Conversation, fileStore } = module.exports;
  const warnings = [];
  for (const store of [undefined, fileStore(box.path("originals"))]) {
    const tof = new Conversation({ store, onWarning: (message) => warnings.push(message) });
    // These arguments come from the other context, as those of an SDK's `JSON.parse` can.
    const call = tof.describe({ name: "bash", input: { command: "npm test" } });
    const shown = tof.filter({ ...call, id: "1", text: tapRun(200), exitCode: 0 });
    expect([call.command, shown.length < 300]).toEqual(["npm test", true]);
    expect(tof.recoveryTool.execute({ handle: handleIn(shown) })).toBe(tapRun(200));
  }
  expect(warnings).toEqual([]);
});

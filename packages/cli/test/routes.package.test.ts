import * as fs from "node:fs";
import { join } from "node:path";
import { ROOT } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { connect } from "../../mcp/test/client.ts";
import { version } from "../package.json";
import { copyOfCheckout, succeed } from "./checkout.ts";
import { ADAPTER, InstalledHook } from "./installed-hook.ts";

const NOISE = "waiting for the database\n".repeat(400);

async function expectLastingInstall(box, spec, source) {
  succeed(box, "npx", ["--yes", spec, "install", "--runtime", ADAPTER.name]);
  for (const gone of [box.path(".npm"), source]) fs.rmSync(gone, { recursive: true });

  expect(await new InstalledHook(box).send("./wait", NOISE)).toMatchObject({
    shown: expect.stringContaining("×400"),
    recovered: NOISE,
  });
  const server = await connect(box, {}, [box.path(".local/bin/tof")]);
  const outline = await server.text("filtered_read", {
    path: box.write("../a.py", "def f(a):\n    pass\n"),
    mode: "signatures",
  });
  const hits = await server.text("filtered_grep", { pattern: "pass", path: box.path("../a.py") });
  await server.client.close();
  expect(hits).toContain("2:    pass");
  expect(Object.keys(box.files()).filter((name) => name.endsWith("/rg"))).toHaveLength(1);
  expect(outline).toMatch(/^1-2: def f\(a\):/);
  succeed(box, "sh", ["-c", `~/.local/bin/tof install --runtime ${ADAPTER.name} && ~/.local/bin/tof uninstall`]);
  expect(Object.keys(box.files()).filter((name) => !name.includes("metrics"))).toEqual([]);
}

it("installs from the tarball, and outlives it and the npx cache", async () => {
  const box = sandbox();
  succeed(box, "node", ["scripts/run.mjs", "pack"], { cwd: ROOT, env: process.env });
  const tarball = join(box.project, "tof.tgz");
  fs.copyFileSync(join(ROOT, "dist", `tof-cli-${version}.tgz`), tarball);
  await expectLastingInstall(box, "./tof.tgz", tarball);
});

it("installs from a git URL, and outlives the checkout and the npx cache", async () => {
  const box = sandbox();
  const checkout = copyOfCheckout(box);
  await expectLastingInstall(box, `git+file://${checkout}`, checkout);
});

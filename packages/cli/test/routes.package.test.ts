import * as fs from "node:fs";
import { join } from "node:path";
import { pinned, ROOT, Sandbox } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { satisfies } from "semver";
import { beforeAll, describe, expect, it } from "vitest";
import { connect } from "../../mcp/test/client.ts";
import { version } from "../package.json";
import { copyOfCheckout, succeed } from "./checkout.ts";
import { ADAPTER, InstalledHook } from "./installed-hook.ts";
import pins from "./npm-versions.json";

const NOISE = "waiting for the database\n".repeat(400);
const INSTALL = ["install", "--runtime", ADAPTER.name];
const TARBALL = join(ROOT, "dist", `tof-cli-${version}.tgz`);
const NEWER_NODE = join(ROOT, ".runtimes", `node-${pins.node}`, "bin", "node");

/** Removes what tof was installed from, and uses the install. */
async function expectLastingInstall(box, source) {
  for (const gone of [box.path(".npm"), source]) fs.rmSync(gone, { recursive: true, force: true });

  expect(await new InstalledHook(box).send("./wait", NOISE)).toMatchObject({
    shown: expect.stringContaining("×400"),
    recovered: NOISE,
  });
  const server = await connect(box, {}, [box.path(".local/bin/tof")]);
  const outline = await server.text("filtered_read", {
    path: box.write("../a.py", `def f(a):\n    pass\n${"    a = a + 1\n".repeat(200)}`),
    mode: "signatures",
  });
  const hits = await server.text("filtered_grep", { pattern: "pass", path: box.path("../a.py") });
  await server.client.close();
  expect(hits).toContain("2:    pass");
  expect(Object.keys(box.files()).filter((name) => name.endsWith("/rg"))).toHaveLength(1);
  expect(outline).toMatch(/^1-202: def f\(a\):/);
  succeed(box, "sh", ["-c", `~/.local/bin/tof install --runtime ${ADAPTER.name} && ~/.local/bin/tof uninstall`]);
  expect(Object.keys(box.files()).filter((name) => !name.includes("metrics"))).toEqual([]);
}

beforeAll(() => {
  const box = new Sandbox();
  succeed(box, "node", ["scripts/run.mjs", "pack"], { cwd: ROOT, env: process.env });
  box.remove();
}, 600_000);

function nodeFor(npm) {
  const { engines } = JSON.parse(fs.readFileSync(pinned(`npm-${npm}`, "npm", "package.json"), "utf8"));
  return satisfies(process.version, engines.node) ? process.execPath : NEWER_NODE;
}

const canRun = (npm) => fs.existsSync(nodeFor(npm));

describe.each(process.env.EVERY_NPM ? pins.npm : [pins.npm.findLast(canRun)])("with npm %s", (npm) => {
  const file = (path) => pinned(`npm-${npm}`, "npm", path);
  const node = nodeFor(npm);
  const test = it.runIf(canRun(npm));

  function machine() {
    const box = sandbox();
    for (const [name, target] of Object.entries({ node, npm: file("bin/npm-cli.js"), npx: file("bin/npx-cli.js") })) {
      fs.rmSync(join(box.root, "bin", name));
      fs.symlinkSync(target, join(box.root, "bin", name));
    }
    expect(succeed(box, "npm", ["--version"]).trim()).toBe(npm);
    return box;
  }

  test("installs from the tarball, and outlives it and the npx cache", async () => {
    const box = machine();
    const tarball = box.write("../project/tof.tgz", fs.readFileSync(TARBALL));
    succeed(box, "npx", ["--yes", "./tof.tgz", ...INSTALL]);
    await expectLastingInstall(box, tarball);
  });

  test("installs from a global package, and outlives it", async () => {
    const box = machine();
    const prefix = join(box.root, "global");
    succeed(box, "npm", ["install", "--global", "--prefix", prefix, TARBALL]);
    succeed(box, join(prefix, "bin", "tof"), INSTALL);
    await expectLastingInstall(box, prefix);
  });

  test("installs from a clone, and outlives it", async () => {
    const box = machine();
    const checkout = copyOfCheckout(box);
    succeed(box, "npm", ["start", "--", ...INSTALL], { cwd: checkout });
    for (const cache of [".cache", ".local/share/pnpm", ".local/state/pnpm", ".config/turborepo"])
      fs.rmSync(box.path(cache), { recursive: true, force: true });
    await expectLastingInstall(box, checkout);
  });
});

it("installs from a git URL, and outlives the checkout and the npx cache", async () => {
  const box = sandbox();
  const checkout = copyOfCheckout(box);
  succeed(box, "npx", ["--yes", `git+file://${checkout}`, ...INSTALL]);
  await expectLastingInstall(box, checkout);
});

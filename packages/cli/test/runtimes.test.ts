import * as fs from "node:fs";
import { join } from "node:path";
import { planInstall } from "@tof/install";
import { resolvePaths } from "@tof/pipeline";
import { ROOT } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { ADAPTER_NAMES, loadAdapters } from "../src/adapters.ts";

const { adapters } = await loadAdapters();
const [first, second] = adapters.filter(({ capability }) => capability === "native-replace");
const RECORD = ".local/share/tof/installs.json";

function withFirstRuntime() {
  const box = sandbox();
  box.write(`../bin/${first.signs.programs[0]}`, "");
  return box;
}

it("lists every runtime, and marks those on this machine", () => {
  const box = withFirstRuntime();
  const { runtimes } = JSON.parse(box.tof(["runtimes", "--json"]).stdout);
  expect(runtimes.map(({ name }) => name)).toEqual(ADAPTER_NAMES);
  expect(runtimes[0]).toMatchObject({ foundAt: expect.stringContaining(box.root), isInstalled: false });
  expect(box.tof(["runtimes"]).stdout).toMatch(new RegExp(`${first.name} +native-replace .* found\n`));
});

it("without a runtime or a terminal, lists what it finds and changes nothing", () => {
  const box = withFirstRuntime();
  expect(box.tof(["install"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`install --runtime ${first.name}`),
  });
  expect(fs.readdirSync(box.home)).toEqual([]);
});

it("refuses an unknown or unsupported runtime, and what cannot work on Windows, with the manual route", () => {
  const box = sandbox();
  expect(box.tof(["install", "--runtime", "vim"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("tof filter"),
  });
  const request = { adapters, source: {}, extras: {}, scope: "user", paths: resolvePaths(box.env), platform: "linux" };
  const adapter = { name: "x", title: "X", capability: "unsupported", reason: "it has no hooks" };
  expect(() => planInstall({ ...request, adapter })).toThrow(/X is not supported: it has no hooks.*tof filter/);
  const onWindows = { ...request, adapter: first, platform: "win32" };
  expect(() => planInstall({ ...onWindows, adapter: { ...first, notOnWindows: "why" } })).toThrow(/WSL: why.*tof mcp/);
  expect(() => planInstall({ ...onWindows, paths: resolvePaths({ HOME: box.path("100%") }) })).toThrow(/misread the %/);
});

it.each(adapters.filter(({ capability }) => capability === "manual").slice(0, 1))(
  "does not claim to switch the server off for $name alone",
  ({ name }) => {
    expect(sandbox().tof(["off", "--runtime", name])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("runtimes.mcp.mode off"),
    });
  },
);

it("leaves the other runtimes working when one is uninstalled", () => {
  const box = sandbox();
  for (const { name } of [first, second]) box.tof(["install", "--runtime", name]);
  box.tof(["uninstall", "--runtime", first.name]);
  const { works, checks } = JSON.parse(box.tof(["doctor", "--json"]).stdout);
  expect([works, new Set(checks.map(({ subject }) => subject))]).toEqual([true, new Set(["tof", second.title])]);
});

it("uninstalls a runtime whose adapter is gone, from the record", () => {
  const box = sandbox();
  box.tof(["install", "--runtime", second.name]);
  const record = JSON.parse(box.read(RECORD));
  box.write(RECORD, { ...record, runtimes: { dropped: record.runtimes[second.name] } });
  expect(box.tof(["uninstall", "--runtime", "dropped"]).status).toBe(0);
  expect(box.files()).toEqual({});
});

it("reports an adapter that fails to load, and serves the others", () => {
  const box = sandbox();
  const copy = join(box.root, "copy");
  fs.cpSync(join(ROOT, "packages/cli/dist"), copy, { recursive: true });
  const bundle = fs.readFileSync(join(copy, "tof.cjs"), "utf8");
  fs.writeFileSync(join(copy, "tof.cjs"), bundle.replace(`title: "${first.title}",`, "title: undefined.title,"));
  const install = (name) => box.run("node", [join(copy, "tof.cjs"), "install", "--runtime", name]);
  const stderr = expect.stringContaining(`the ${first.name} adapter failed to load`);
  expect(install(first.name)).toMatchObject({ status: 1, stderr });
  expect(install(second.name)).toMatchObject({ status: 0, stderr });
});

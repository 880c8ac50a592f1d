/** What the user chose holds through an upgrade, and from any shell. */
import * as fs from "node:fs";
import { join } from "node:path";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { ADAPTER, InstalledHook } from "./installed-hook.ts";

const RECORD = ".local/share/tof/installs.json";
const NOISE = "the same line again\n".repeat(300);

const install = (box, ...options) => box.tof(["install", "--runtime", ADAPTER.name, ...options]);
const statusOf = (box, options) => JSON.parse(box.tof(["status", "--json"], options).stdout).runtimes[0];

async function isFiltered(box, hook, cwd = box.project) {
  const input = JSON.stringify({ ...JSON.parse(await hook.payload("npm run noise", NOISE)), cwd });
  return box.run(hook.path, [], { input, cwd }).stdout.includes("tof-recover");
}

it.each([
  ["observe", (box) => install(box, "--mode", "observe"), { mode: "observe" }],
  ["tof off", (box) => box.tof(["off"]), { mode: "off", offBecause: "switched off" }],
  ["tof off for the runtime", (box) => box.tof(["off", "--runtime", ADAPTER.name]), { mode: "off" }],
  [
    "a mode in the config",
    (box) => box.tof(["config", "set", `runtimes.${ADAPTER.name}.mode`, "off"]),
    { mode: "off" },
  ],
  ["a general mode", (box) => box.write(".config/tof/config.json", { mode: "observe" }), { mode: "observe" }],
])("keeps %s, and says so", (_, choose, status) => {
  const box = sandbox();
  InstalledHook.install(box);
  choose(box);
  const files = box.files(".config");
  expect(install(box)).toMatchObject({ status: 0, stdout: expect.stringMatching(`${status.mode},\\s+as\\s+before`) });
  expect(statusOf(box)).toMatchObject(status);
  expect(box.files(".config")).toEqual(files);
  install(box, "--mode", "safe");
  expect(statusOf(box).mode).toBe("safe");
});

it("keeps --no-shim until --shim", () => {
  const box = sandbox();
  install(box, "--no-shim");
  InstalledHook.install(box);
  expect(box.files(".local/bin")).toEqual({});
  install(box, "--shim");
  expect(Object.keys(box.files(".local/bin"))).toEqual(["tof", "tof-recover"]);
});

it.each([
  ["0.0.0-earlier", /upgrade from 0\.0\.0-earlier/],
  ["10.0.0", /Warning: this is a downgrade from 10\.0\.0/],
  [undefined, /Nothing had to change/],
])("says what it does to an install of version %s", (tofVersion, message) => {
  const box = sandbox();
  InstalledHook.install(box);
  if (tofVersion) box.write(RECORD, { ...JSON.parse(box.read(RECORD)), tofVersion });
  expect(install(box).stdout).toMatch(message);
});

const foldersIn = (box, name) =>
  Object.fromEntries(["CONFIG", "DATA", "STATE"].map((kind) => [`XDG_${kind}_HOME`, box.path(`${name}/${kind}`)]));

it.each([
  ["without the install's XDG variables", (box) => [foldersIn(box, "install"), {}]],
  ["with XDG variables that the install had not", (box) => [{}, foldersIn(box, "shell")]],
])("switches off, on and uninstalls from a shell %s", async (_, environments) => {
  const box = sandbox();
  const [installEnv, env] = environments(box);
  box.tof(["install", "--runtime", ADAPTER.name], { env: installEnv });
  const hook = new InstalledHook(box);
  box.tof(["off"], { env });
  expect(await isFiltered(box, hook)).toBe(false);
  expect(box.shell("~/.local/bin/tof on", { env }).stdout).toContain(`on for ${ADAPTER.name}`);
  expect(await isFiltered(box, hook)).toBe(true);
  box.tof(["uninstall"], { env });
  expect(Object.keys(box.files()).filter((name) => !name.includes("metrics"))).toEqual([]);
});

it("does not claim to have switched off an install that it cannot find", () => {
  expect(sandbox().tof(["off"]).stdout).toContain("No install was found");
});

it("switches off in one project, from any of its folders, and writes nothing there", async () => {
  const box = sandbox();
  const hook = InstalledHook.install(box);
  const [inner, other] = [join(box.project, "src"), box.path("other")];
  for (const folder of [inner, other, join(box.project, ".git")]) fs.mkdirSync(folder);
  box.tof(["off", "--scope", "project"], { cwd: inner });
  expect(box.files(box.project)).toEqual({});
  const filtered = async () => [
    await isFiltered(box, hook),
    await isFiltered(box, hook, inner),
    await isFiltered(box, hook, other),
  ];
  expect(await filtered()).toEqual([false, false, true]);
  expect(box.tof(["on"]).stdout).toMatch(/still off in .*on --scope project/);
  box.tof(["on", "--scope", "project"]);
  expect(await filtered()).toEqual([true, true, true]);
});

it("changes nothing of the first home from a copy of it", async () => {
  const [first, second] = [sandbox(), sandbox()];
  InstalledHook.install(first);
  const files = first.files();
  for (const [name, text] of Object.entries(files)) second.write(name, text);
  expect(await isFiltered(second, InstalledHook.install(second))).toBe(true);
  second.tof(["uninstall"]);
  expect(first.files()).toEqual(files);
});

import * as fs from "node:fs";
import { installTof } from "@tof/testkit/install";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { writeReleasedInstall } from "./released.ts";

const SETTINGS = ".claude/settings.json";
const install = (box, ...options) => box.tof(["install", "--runtime", "claude", ...options]);
const statusOf = (box) => JSON.parse(box.tof(["status", "--json"]).stdout);
const postToolUse = (matcher) => ({
  hooks: { PostToolUse: [{ matcher, hooks: [{ type: "command", command: "redact-secrets" }] }] },
});

it("names every file and rule that it writes, and uninstalls to an empty home", () => {
  const box = sandbox();
  const { stdout } = install(box, "--verbose");
  for (const file of Object.keys(box.files())) expect(stdout).toContain(`~/${file.replace(/(?<=\/lib\/).*/, "")}`);
  expect(stdout).toMatch(/Bash\(tof-recover:\*\)[\s\S]*Level: normal[\s\S]*--level strict/);
  expect(JSON.parse(box.read(SETTINGS)).permissions).toEqual({ allow: ["Bash(tof-recover:*)"] });
  box.tof(["uninstall"]);
  expect(fs.readdirSync(box.home)).toEqual([]);
});

it("ends with what happens now, and with commands to see and to undo it that work as printed", () => {
  const box = sandbox("my home");
  const { stdout } = install(box);
  expect(stdout).not.toContain("installs.json");
  const [, see, undo] = /\nNow: +tof shortens tool results.*\nSee: +(.*)\nUndo: +(.*)\n$/.exec(stdout);
  expect(box.shell(see).stdout).toContain("tof stats");
  expect(box.shell(undo).status).toBe(0);
  expect(fs.readdirSync(box.home)).toEqual([]);
});

it("changes nothing the second time, or in a dry run", () => {
  const box = sandbox();
  expect(install(box, "--dry-run").stdout).toContain("~/.claude/settings.json");
  expect(fs.readdirSync(box.home)).toEqual([]);
  installTof(box, "claude");
  const files = box.files();
  install(box);
  box.tof(["uninstall", "--dry-run"]);
  expect(box.files()).toEqual(files);
});

it("sets the mode and level, and keeps the level on an upgrade", () => {
  const box = sandbox();
  const config = '{\n  // mine\n  "dedupThreshold": 5\n}\n';
  box.write(".config/tof/config.json", config);
  install(box, "--mode", "observe", "--level", "strict");
  expect(statusOf(box)).toMatchObject({ level: "strict", runtimes: [{ mode: "observe" }] });
  install(box, "--mode", "off");
  expect(statusOf(box).runtimes[0].mode).toBe("off");
  box.write(".local/share/tof/lib/hook-claude.cjs", "old");
  install(box);
  expect(box.read(".local/share/tof/lib/hook-claude.cjs")).not.toBe("old");
  box.tof(["on"]);
  expect(statusOf(box)).toMatchObject({ level: "strict", runtimes: [{ mode: "observe" }] });
  box.tof(["uninstall"]);
  expect(box.files()).toEqual({ ".config/tof/config.json": config });
});

it("filters beside another hook, and says what holds", () => {
  const box = sandbox();
  box.write(SETTINGS, postToolUse("Bash"));
  const { status, stdout } = install(box);
  expect(status).toBe(0);
  expect(stdout.replace(/\s+/g, " ")).toMatch(/redact-secrets.*module filters what they leave/);
  expect(statusOf(box).runtimes[0].mode).toBe("safe");
});

it("upgrades an install of the first release to the same files as a new one", () => {
  const [upgraded, fresh] = [sandbox(), sandbox()];
  writeReleasedInstall(upgraded);
  expect(install(upgraded).status).toBe(0);
  installTof(fresh, "claude");
  const filesIn = (box) => [Object.keys(box.files(".claude")), JSON.parse(box.read(SETTINGS))];
  expect(filesIn(upgraded)).toEqual(filesIn(fresh));
  expect(fs.readdirSync(upgraded.path(".claude/skills"))).toEqual(["tof"]);
});

it("filters failed commands unless that is declined, and keeps the choice", () => {
  const box = sandbox();
  const filtersFailuresAfter = (...options) => {
    if (options.length > 0) install(box, ...options);
    else installTof(box, "claude");
    return /"filtersFailures": (\w+)/.exec(box.read(".claude/skills/tof/hooks/register.js"))[1];
  };
  const installs = [[], ["--no-failures"], [], ["--failures"], []];
  expect(installs.map((options) => filtersFailuresAfter(...options))).toEqual([
    "true",
    "false",
    "false",
    "true",
    "true",
  ]);
});

it.each([
  ['{\n  "a": 1,,\n}', /settings\.json:2:10: invalid JSON/],
  ["{\n  // note\n}", /settings\.json:2:3: .*comments are not allowed/],
  ['{"hooks": []}', /settings\.json:1:11: "hooks" must be an object/],
])("refuses %j with file and position, and writes nothing", (text, message) => {
  const box = sandbox();
  box.write(SETTINGS, text);
  expect(install(box)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  expect(box.files()).toEqual({ [SETTINGS]: text });
});

it("rolls back when the settings are read-only", () => {
  const box = sandbox();
  fs.chmodSync(box.write(SETTINGS, "{}"), 0o444);
  expect(install(box)).toMatchObject({ status: 1, stderr: expect.stringContaining("read-only") });
  expect(fs.readdirSync(box.home)).toEqual([".claude"]);
});

it("keeps a link to the settings, and their mode", () => {
  const box = sandbox();
  fs.chmodSync(box.write("dotfiles/claude.json", "{}\n"), 0o640);
  box.shell("mkdir ~/.claude && ln -s ../dotfiles/claude.json ~/.claude/settings.json");
  installTof(box, "claude");
  expect(box.read("dotfiles/claude.json")).toContain("PostToolUse");
  expect(fs.statSync(box.path(SETTINGS)).mode & 0o777).toBe(0o640);
  box.tof(["uninstall"]);
  expect(fs.readlinkSync(box.path(SETTINGS))).toBe("../dotfiles/claude.json");
  expect(box.read(SETTINGS)).toBe("{}\n");
});

it("leaves another program called tof alone", () => {
  const box = sandbox();
  box.write(".local/bin/tof", "theirs");
  installTof(box, "claude");
  box.tof(["uninstall"]);
  expect(box.files()).toEqual({ ".local/bin/tof": "theirs" });
});

it("installs and uninstalls each scope on its own", () => {
  const box = sandbox();
  installTof(box, "claude");
  install(box, "--scope", "project");
  expect(Object.keys(box.files(box.project))).toEqual([
    ".claude/settings.local.json",
    ".claude/skills/tof/.claude-plugin/plugin.json",
    ".claude/skills/tof/hooks/hooks.json",
    ".claude/skills/tof/hooks/register.js",
  ]);
  box.tof(["uninstall", "--scope", "project"]);
  expect(fs.readdirSync(box.project)).toEqual([]);
  expect(statusOf(box).runtimes).toMatchObject([
    { mode: "safe", settings: expect.arrayContaining([box.path(SETTINGS)]) },
  ]);
});

it("offers --retire, keeps that choice through an upgrade, and shows it", () => {
  const box = sandbox();
  const said = (...args) => box.tof(args).stdout.replace(/\s+/g, " ");
  const install = (...options) => said("install", "--runtime", "claude", ...options);
  expect(install()).toContain("install --retire");
  install("--retire");
  expect(install()).toContain("old results are retired in place of a summary");
  expect(said("status")).toContain("old results are retired in place of a summary");
  said("config", "set", "recovery.ttlMinutes", "5");
  expect(said("status")).toContain("a stub would outlive its original");
  expect(install("--no-retire")).toContain("a full context is summarised");
});

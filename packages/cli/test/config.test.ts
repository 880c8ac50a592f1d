import { join } from "node:path";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { ADAPTER, InstalledHook } from "./installed-hook.ts";

const FILE = ".config/tof/config.json";
const NOISE = "waiting for the database\n".repeat(100);
const config = (box, ...args) => box.tof(["config", ...args]);

it("sets, gets and unsets a value, and keeps the file's comments", () => {
  const box = sandbox();
  const text = '{\r\n\t// mine\r\n\t"dedupThreshold": 5 // five\r\n}\r\n';
  box.write(FILE, text);
  config(box, "set", "dedupThreshold", "7");
  expect(box.read(FILE)).toBe(text.replace("5", "7"));
  config(box, "set", "commands../run.sh all", "passthrough");
  expect(config(box, "get", "commands../run.sh all").stdout).toBe("passthrough\n");
  expect(box.read(FILE)).toMatch(/\/\/ mine.*\/\/ five/s);
  config(box, "unset", "dedupThreshold");
  expect(config(box, "get", "dedupThreshold").stdout).toBe("3\n");
});

it("lists each value with its file, and what a project asks for in vain", () => {
  const box = sandbox();
  config(box, "set", "level", "strict");
  config(box, "set", "maxOutputLines", "50", "--scope", "project");
  expect(config(box, "set", "recovery.ttlMinutes", "600", "--scope", "project").stdout).toContain("ignored");
  const listed = Object.fromEntries(JSON.parse(config(box, "list", "--json").stdout).map((row) => [row.key, row]));
  expect(listed).toMatchObject({
    level: { value: "strict", file: box.path(FILE) },
    maxOutputLines: { value: 50, file: join(box.project, ".tof.json") },
    "recovery.ttlMinutes": { value: 60, file: null, ignored: { value: 600 } },
  });
});

it.each([
  [["set", "levle", "strict"], "Did you mean level?"],
  [["set", "level", "agressive"], "Did you mean aggressive?"],
  [["set", "profiles.pytset", "false"], "Did you mean profiles.pytest?"],
  [["set", "metrics.enabled", "no"], "Did you mean false?"],
  [["set", "maxOutputLines", "1.5"], "a whole number from 10"],
  [["get", "ttlMinutes"], "Did you mean recovery.ttlMinutes?"],
])("refuses %j", (args, advice) => {
  const box = sandbox();
  const { status, stderr } = config(box, ...args);
  expect([status, box.files()]).toEqual([2, {}]);
  expect(stderr.replaceAll("\n", " ")).toContain(advice);
});

it("mends a file that holds a wrong key", () => {
  const box = sandbox();
  box.write(FILE, { levle: "strict" });
  expect(config(box, "list")).toMatchObject({ status: 0, stderr: expect.stringContaining('"levle" is not a setting') });
  config(box, "unset", "levle");
  expect(config(box, "list").stderr).toBe("");
});

it("filters in spite of an unknown key or a misspelt runtime, and names both", () => {
  const box = sandbox();
  const misspelt = ADAPTER.name.slice(1);
  box.write(join(box.project, ".tof.json"), { newer: 1, runtimes: { [misspelt]: { mode: "off" } } });
  const { stdout, stderr } = box.tof(["filter"], { input: NOISE });
  expect(stdout).toContain("[tof: ");
  expect(stderr.split("\n")).toEqual([
    expect.stringContaining('"newer" is not a setting'),
    expect.stringMatching(`[.]tof[.]json: "runtimes.${misspelt}".*Did you mean ${ADAPTER.name}[?]$`),
    "",
  ]);
});

it("shows and sets the mode that is in force", () => {
  const box = sandbox();
  InstalledHook.install(box);
  const modes = () =>
    ["mode", `runtimes.${ADAPTER.name}.mode`, "runtimes.mcp.mode"].map((key) => config(box, "get", key).stdout);
  expect(config(box, "list").stdout).toMatch(/^mode +safe /m);
  config(box, "set", "mode", "off");
  expect(modes()).toEqual(["off\n", "off\n", "off\n"]);
  expect(box.tof(["filter"], { input: NOISE }).stdout).toBe(NOISE);
  config(box, "set", "mode", "safe");
  expect(modes()).toEqual(["safe\n", "safe\n", "safe\n"]);
  box.tof(["off"]);
  expect(config(box, "list").stdout).toMatch(/^mode +off +tof off$/m);
});

it("lists the commands of token-filter-mcp's project file", () => {
  const box = sandbox();
  box.write(join(box.project, ".token-filter.json"), { commands: { make: { filter_level: "passthrough" } } });
  expect(config(box, "list").stdout).toMatch(/^commands.make +passthrough +.token-filter.json$/m);
});

it("lists rules, and switches one off by its name", () => {
  const box = sandbox();
  box.write(join(box.project, ".tof.json"), { rules: [{ name: "cache", command: "forge", omit: ["hit *"] }] });
  expect(config(box, "list", "rules").stdout).toBe("cache, for forge, from .tof.json\n  omit  hit *\n");
  config(box, "set", "profiles.rule:cache", "false");
  expect(config(box, "list")).toMatchObject({
    stdout: expect.stringMatching(/^profiles.rule:cache +false/m),
    stderr: "",
  });
});

it("carries token-filter-mcp's values into the file that takes its place", () => {
  const box = sandbox();
  box.write(".config/token-filter-mcp/config.json", { defaults: { git_log_max: 5 } });
  config(box, "set", "level", "strict");
  expect(JSON.parse(box.read(FILE))).toEqual({ version: 1, gitLogMax: 5, level: "strict" });
});

it("keeps those values through an install, too", () => {
  const box = sandbox();
  box.write(".config/token-filter-mcp/config.json", { defaults: { git_log_max: 5 } });
  InstalledHook.install(box);
  expect(config(box, "get", "gitLogMax").stdout).toBe("5\n");
});

import { join } from "node:path";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { resolvePaths } from "../paths.ts";
import { loadConfig, modeOf } from "./load.ts";

function load(user, project) {
  const box = sandbox();
  if (user !== undefined) box.write(".config/tof/config.json", user);
  if (project !== undefined) box.write(join(box.project, ".tof.json"), project);
  return loadConfig(resolvePaths(box.env), join(box.project, "src", "deep"));
}

it("layers the defaults, the user's file and the project's", () => {
  const { config, files } = load(
    { version: 1, level: "aggressive", dedupThreshold: 5, profiles: { jest: false } },
    { level: "normal", recovery: { ttlMinutes: 5 } },
  );
  expect(config).toMatchObject({
    level: "normal",
    dedupThreshold: 5,
    maxInputBytes: 8 * 2 ** 20,
    profiles: { jest: false },
    recovery: { ttlMinutes: 5, mode: "ephemeral" },
  });
  expect(files).toHaveLength(2);
});

it("warns of a profile that never existed, and not of one that was removed", () => {
  const profiles = { references: false, tables: false, "similar-lines": true, "shared-prefix": false, tabels: false };
  expect(load({ profiles }).warnings).toEqual([expect.stringContaining("tabels")]);
});

it("lets a project lower the mode, and never raise it", () => {
  const safe = { runtimes: { agent: { mode: "safe" } } };
  expect(modeOf(load({}, { mode: "safe", ...safe }), "agent")).toBe("off");
  expect(modeOf(load({ mode: "observe" }, safe), "agent")).toBe("observe");
  expect(modeOf(load(safe, { mode: "off" }), "agent")).toBe("off");
});

it("lets no project keep more, or undo what the user turned off", () => {
  const user = { metrics: { enabled: false }, profiles: { jest: false }, commands: { make: "passthrough" } };
  const project = {
    metrics: { enabled: true },
    profiles: { jest: true },
    commands: { make: "normal" },
    maxInputBytes: 2 ** 26,
    recovery: { mode: "ttl", ttlMinutes: 999, maxSessionBytes: 2 ** 30 },
  };
  const { config, ignored } = load(user, project);
  expect(config).toEqual(load(user).config);
  expect(ignored).toHaveLength(7);
});

it.each([
  [{}, {}, "conversation"],
  [{ ttlMinutes: 600 }, {}, "ephemeral"],
  [{ maxSessionBytes: 1000 }, { mode: "conversation" }, "ephemeral"],
  [{ mode: "conversation", ttlMinutes: 600 }, {}, "conversation"],
  [{ mode: "ttl", ttlMinutes: 600 }, { ttlMinutes: 5 }, "ttl"],
  [{}, { ttlMinutes: 60 }, "ephemeral"],
  [{}, { mode: "ttl", ttlMinutes: 5 }, "ephemeral"],
  [{}, { ttlMinutes: 600 }, "conversation"],
])("takes the user's recovery %j and a project's %j as %s", (user, project, mode) => {
  expect(load({ recovery: user }, { recovery: project }).config.recovery.mode).toBe(mode);
});

it("lets no project drop more than the level that the user chose", () => {
  const project = { level: "aggressive", commands: { make: "aggressive", ls: "passthrough" } };
  expect(load({ level: "strict" }, project)).toMatchObject({
    config: { level: "strict", commands: { make: "strict", ls: "passthrough" } },
    ignored: ["level", "commands.make"],
  });
  expect(load({ commands: { make: "strict" } }, project).config.commands.make).toBe("strict");
  expect(load({ level: "strict", commands: { make: "aggressive" } }, {}).ignored).toEqual([]);
  expect(load({}, project).config).toMatchObject(project);
});

it("lets a project switch a kind of result off, and not on again", () => {
  const { config, ignored } = load({ tools: { read: false } }, { tools: { read: true, web: false } });
  expect([config.tools, ignored]).toEqual([{ read: false, web: false }, ["tools.read"]]);
});

it("leaves the rotation of metrics to the user", () => {
  const { config, ignored } = load({ metrics: { maxFiles: 9 } }, { metrics: { maxFiles: 1 } });
  expect([config.metrics.maxFiles, ignored]).toEqual([9, ["metrics.maxFiles"]]);
});

it("warns of each key that it does not know, and applies the rest", () => {
  const { config, warnings } = load(
    '{"level": "strict", "recovery": {"path": "/x", "ttlMinutes": 5},\n"profiles": {"jset": false, "rule:any": false}}',
    { newer: { a: 1 }, tools: { image: false, read: false } },
  );
  expect(config).toMatchObject({ level: "strict", recovery: { ttlMinutes: 5 }, tools: { read: false } });
  expect(config.recovery).not.toHaveProperty("path");
  expect(warnings.map((warning) => warning.replace(/^.*\//, ""))).toEqual([
    'config.json:1:34: "recovery.path" is not a setting, and is ignored',
    'config.json:2:14: "profiles.jset" is not a profile, and is ignored',
    '.tof.json:6:5: "tools.image" is not a setting, and is ignored',
    '.tof.json:2:3: "newer" is not a setting, and is ignored',
  ]);
});

const RULE = { name: "forge-cache", command: "forge", omit: ["[forge] cache hit *"] };

it("applies the user's rules and the project's", () => {
  const theirs = { name: "sizes", keep: ["size: *"] };
  expect(load({ rules: [RULE] }, { rules: [theirs] }).config.rules).toEqual([RULE, theirs]);
});

it("lets a rule with an unknown key omit nothing, since the key may have narrowed it", () => {
  const { config, warnings } = load({ rules: [{ name: "a", comand: "forge", omit: ["*"], keep: ["b"] }, RULE] });
  expect(config.rules).toEqual([{ name: "a", omit: [], keep: ["b"] }, RULE]);
  expect(warnings).toEqual([expect.stringContaining('rule "a": "comand" is not a key of a rule')]);
});

it.each([
  [[{ ...RULE, omit: "x" }], ':6:7: rule "forge-cache": "omit" must be a list'],
  [[{ ...RULE, omit: ["a", 1] }], 'rule "forge-cache": pattern 2 of "omit" must be text'],
  [[{ ...RULE, keep: [" "] }], 'pattern 1 of "keep" must not be empty'],
  [[{ ...RULE, omit: ["a\nb"] }], "must be one line"],
  [[{ ...RULE, omit: ["a".repeat(501)] }], "must have at most 500 characters"],
  [[{ ...RULE, omit: Array(51).fill("a") }], '"omit" must have at most 50 entries'],
  [[{ ...RULE, name: "a]\nb" }], 'rule "a]\\nb": "name" must be 1 to 40 letters'],
  [[RULE, { omit: ["a"] }], 'rule 2: "name" must be text'],
  [[{ name: "a", omitt: ["b"] }], 'rule "a" needs a pattern in "omit" or "keep"; "omitt" is not known'],
  [[RULE, RULE], 'rule "forge-cache" has the name of an earlier rule'],
  [[null], "rule 1 must be an object"],
  [RULE, '"rules" must be a list'],
  [Array.from({ length: 101 }, (_, at) => ({ ...RULE, name: `r${at}` })), '"rules" must have at most 100 entries'],
])("names the file, the rule and the cause (%#)", (rules, message) => {
  expect(() => load({}, { rules })).toThrow(".tof.json:");
  expect(() => load({}, { rules })).toThrow(message);
});

it.each(["", "\ufeff{}", '{\r\n\t// mine\r\n\t"level": "normal",\r\n}'])("reads %j", (text) => {
  expect(load(text).config.level).toBe("normal");
});

it.each([
  ['{\n  "level": "loud"\n}', /config\.json:2:3: "level" must be "strict" or "normal" or "aggressive"/],
  ['{"tools": {"read": "no"}}', /"tools.read" must be true or false/],
  [`{"a": ${"[".repeat(20_000)}`, /config\.json: is nested more than 200 deep/],
  ['{"dedupThreshold": 1}', /"dedupThreshold" must be at least 2/],
  ['{"metrics": {"enabled": "no"}}', /"metrics.enabled" must be true or false/],
  ['{"version": 2}', /"version" must be 1/],
  ['{"level" "strict"}', /:1:10: invalid JSON: colon expected/],
  ["[]", /must hold an object/],
  [Buffer.from("\ufeff{}", "utf16le"), /is not UTF-8/],
])("names the file, place and cause (%#)", (text, message) => {
  expect(() => load(text)).toThrow(message);
});

it("does not wait on a project file that is a FIFO", () => {
  const box = sandbox();
  box.shell("mkfifo .tof.json");
  expect(() => loadConfig(resolvePaths(box.env), box.project)).toThrow(/not a regular file/);
});

it("follows XDG, and ignores a relative value", () => {
  expect(resolvePaths({ HOME: "/h", XDG_STATE_HOME: "/s", XDG_CONFIG_HOME: "rel" })).toMatchObject({
    stateDir: "/s/tof",
    configFile: "/h/.config/tof/config.json",
  });
});

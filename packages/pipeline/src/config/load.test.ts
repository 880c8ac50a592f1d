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
    { version: 1, level: "strict", dedupThreshold: 5, profiles: { jest: false } },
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

it.each(["", "\ufeff{}", '{\r\n\t// mine\r\n\t"level": "normal",\r\n}'])("reads %j", (text) => {
  expect(load(text).config.level).toBe("normal");
});

it.each([
  ['{\n  "level": "loud"\n}', /config\.json:2:3: "level" must be "strict" or "normal" or "aggressive"/],
  ['{"recovery": {"path": "/x"}}', /:1:15: "recovery.path" is not a setting/],
  ['{"profiles": {"jset": false}}', /"profiles.jset" is not a profile/],
  ['{"dedupThreshold": 1}', /"dedupThreshold" must be at least 2/],
  ['{"metrics": {"enabled": "no"}}', /"metrics.enabled" must be true or false/],
  ['{"version": 2}', /"version" must be 1/],
  ['{"level" "strict"}', /:1:10: invalid JSON: colon expected/],
  ["[]", /must hold an object/],
  [Buffer.from("\ufeff{}", "utf16le"), /is not UTF-8/],
])("names the file, place and cause for %j", (text, message) => {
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

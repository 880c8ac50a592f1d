import { join } from "node:path";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { resolvePaths } from "../paths.ts";
import { loadConfig } from "./load.ts";

const THEIR_USER_FILE = ".config/token-filter-mcp/config.json";
const THEIR_PROJECT_FILE = "../project/.token-filter.json";

function load(files, env = {}) {
  const box = sandbox();
  for (const [path, content] of Object.entries(files)) box.write(path, content);
  return loadConfig(resolvePaths({ ...box.env, ...env }), join(box.project, "src"));
}

it("reads the other server's files under tof's names, and warns of its other keys", () => {
  const { config, files, warnings } = load({
    [THEIR_USER_FILE]: { defaults: { git_log_max: 4, max_output_lines: 70 }, metrics: { enabled: false, path: "/x" } },
    [THEIR_PROJECT_FILE]: {
      defaults: { max_output_lines: 5, test_show_passes: true, diff_context_lines: 0, dedup_threshold: 7, other: 1 },
      commands: {
        "npm test": { filter_level: "aggressive" },
        make: { filter_level: "passthrough" },
        ls: { filter: "x" },
      },
    },
  });
  expect(config).toMatchObject({ gitLogMax: 4, maxOutputLines: 10, testShowPasses: true, diffContextLines: 0 });
  expect(config.dedupThreshold).toBe(7);
  expect(config.metrics).toMatchObject({ enabled: false });
  expect(config.commands).toEqual({ "npm test": "aggressive", make: "passthrough" });
  expect(files).toHaveLength(2);
  expect(warnings.join()).toMatch(
    /"metrics.path" is not a.*"defaults.other" is not a.*"commands.ls.filter" is ignored/,
  );
});

it("reads their limits, each brought into the range of tof's own setting", () => {
  const defaults = { max_output_bytes: 100, test_max_stack_frames: 3, grep_max_results: 7.4 };
  const { config } = load({ [THEIR_USER_FILE]: { defaults, metrics: { max_file_size_mb: 2, max_files: 500 } } });
  expect(config).toMatchObject({ maxOutputBytes: 2000, testMaxStackFrames: 3, grepMaxResults: 7 });
  expect(config.metrics).toEqual({ enabled: true, maxFileSizeMb: 2, maxFiles: 20 });
});

it("reads neither where tof has its own", () => {
  const theirs = { defaults: { git_log_max: 4 } };
  const own = { ".config/tof/config.json": {}, "../project/.tof.json": {} };
  expect(load({ [THEIR_USER_FILE]: theirs, [THEIR_PROJECT_FILE]: theirs, ...own }).config.gitLogMax).toBe(15);
});

it("finds the user's file in ~/.config when XDG points elsewhere", () => {
  const files = { [THEIR_USER_FILE]: { defaults: { git_log_max: 4 } } };
  expect(load(files, { XDG_CONFIG_HOME: "/nowhere" }).config.gitLogMax).toBe(4);
});

it("trusts their project file no more than its own", () => {
  const { config, ignored } = load({
    ".config/tof/config.json": { metrics: { enabled: false }, commands: { make: "passthrough" } },
    [THEIR_PROJECT_FILE]: { metrics: { enabled: true }, commands: { make: { filter_level: "aggressive" } } },
  });
  expect(config).toMatchObject({ metrics: { enabled: false }, commands: { make: "passthrough" } });
  expect(ignored).toEqual(["commands.make", "metrics.enabled"]);
});

it("names a wrong value by their key", () => {
  expect(() => load({ [THEIR_PROJECT_FILE]: '{"defaults": {"git_log_max": "4"}}' })).toThrow(
    /\.token-filter\.json:1:15: "defaults.git_log_max" must be a number/,
  );
});

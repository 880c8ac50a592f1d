import * as fs from "node:fs";
import { join } from "node:path";
import { installedSandbox, sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { adapter } from "../src/index.ts";
import { SAMPLES } from "../src/probe/samples.ts";

const DATA = ".local/share/tof";
const SETTINGS = ".claude/settings.json";

const script = (box, path, body) => fs.chmodSync(box.write(path, `#!/bin/sh\n${body}\n`), 0o755);

it("passes on a fresh install, and leaves no trace of its probe", () => {
  const box = installedSandbox("claude");
  const files = box.files();
  expect(box.tof(["doctor"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/its footer led to the exact.*BASH_MAX_OUTPUT_LENGTH/s),
  });
  expect(box.files()).toEqual(files);
});

it("tries every kind of result, also when the agent runs it", () => {
  const env = { CLAUDE_PID: "7", TOF_CLAUDE_MODULE: "7:/plugin" };
  const { status, stdout } = installedSandbox("claude").tof(["doctor"], { env });
  expect(status).toBe(0);
  expect(stdout.replace(/\s+/g, " ")).toContain(`shortened samples of ${Object.keys(SAMPLES).join(", ")}`);
});

it("suggests a higher limit for what is read of a failure, until one is set", () => {
  const box = sandbox();
  const suggested = (env = {}) => adapter.suggest({ home: box.path(""), cwd: box.project, env, platform: "linux" });
  expect(suggested()).toMatchObject([{ remedy: expect.stringContaining('"BASH_MAX_OUTPUT_LENGTH": "150000"') }]);
  expect(suggested({ BASH_MAX_OUTPUT_LENGTH: "90000" })).toEqual([]);
  box.write(SETTINGS, { env: { BASH_MAX_OUTPUT_LENGTH: "150000" } });
  expect(suggested()).toEqual([]);
});

it("fails where nothing is installed", () => {
  expect(sandbox().tof(["doctor"])).toMatchObject({ status: 1, stdout: expect.stringContaining("not installed") });
});

it.each([
  ["a missing hook", "failed", /hooks\/claude is missing/, (box) => fs.rmSync(box.path(`${DATA}/hooks/claude`))],
  [
    "a hook that cannot run",
    "failed",
    /hooks\/claude is not executable/,
    (box) => fs.chmodSync(box.path(`${DATA}/hooks/claude`), 0o644),
  ],
  [
    "a stale bundle",
    "warning",
    /stale.*hook-claude/,
    (box) => fs.appendFileSync(box.path(`${DATA}/lib/hook-claude.cjs`), "\n"),
  ],
  ["a damaged bundle", "failed", /filter did not start/, (box) => box.write(`${DATA}/lib/hook-claude.cjs`, "(")],
  ["a damaged worker", "failed", /worker does not start/, (box) => box.write(`${DATA}/lib/worker-claude.cjs`, "(")],
  [
    "a kind that is switched off",
    "warning",
    /let samples of web pages pass/,
    (box) => box.tof(["config", "set", "tools.web", "false"]),
  ],
  [
    "a footer that leads nowhere",
    "failed",
    /did not lead/,
    (box) => script(box, `${DATA}/bin/tof-recover`, "# Written by tof install; tof uninstall removes it."),
  ],
  ["the switch", "failed", /switched off/, (box) => box.tof(["off"])],
  [
    "a competing hook",
    "warning",
    /other hooks.*redact/,
    (box) => box.write(join(box.project, SETTINGS), { hooks: { PostToolUse: [{ hooks: [{ command: "redact" }] }] } }),
  ],
  [
    "an unsafe store",
    "failed",
    /open to other users/,
    (box) => box.shell("mkdir -p -m 777 ~/.local/state/tof/recovery"),
  ],
  ["an open breaker", "failed", /breaker/, (box) => box.write(`.local/state/tof/breakers/${"a".repeat(24)}`, "xxx")],
  [
    "an invalid config",
    "failed",
    /\.tof\.json:2:3: "level" must be/,
    (box) => box.write(join(box.project, ".tof.json"), { level: 1 }),
  ],
  [
    "a newer runtime",
    "warning",
    /version 2\.10\.0 is newer/,
    (box) => script(box, "../bin/claude", "echo '2.10.0 (Claude Code)'"),
  ],
])("finds %s, with a remedy", (_, status, message, cause) => {
  const box = installedSandbox("claude");
  cause(box);
  const run = box.tof(["doctor", "--json"]);
  expect(JSON.parse(run.stdout).checks).toContainEqual(
    expect.objectContaining({ status, message: expect.stringMatching(message), remedy: expect.any(String) }),
  );
  expect(run.status).toBe(status === "failed" ? 1 : 0);
});

it("prints a remedy that works as printed", () => {
  const box = installedSandbox("claude", [], "my home");
  fs.rmSync(box.path(`${DATA}/lib`), { recursive: true });
  expect(box.shell(/Run: (.*)/.exec(box.tof(["doctor"]).stdout)[1]).status).toBe(0);
  expect(box.tof(["doctor"]).status).toBe(0);
});

it("ends an install with the same check", () => {
  const box = sandbox();
  box.write(".config/tof/config.json", { recovery: { maxSessionBytes: 10 } });
  expect(box.tof(["install", "--runtime", "claude"])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/✗ .*let a sample pass/),
  });
});

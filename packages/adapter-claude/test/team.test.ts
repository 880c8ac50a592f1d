import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { TOF_BIN } from "@tof/testkit";
import { putTofOnPath, teamCheckout } from "@tof/testkit/team";
import { installedSandbox, sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { bashPayload, fireHook, replacementIn } from "./installed-hook.ts";

const USER = ".claude/settings.json";
const SHARED = "../project/.claude/settings.json";
const NOISE = "waiting for the database\n".repeat(300);

const linesIn = (box, file) => Object.values(JSON.parse(box.read(file)).hooks).map(([{ hooks }]) => hooks[0].command);
const fireTeams = (box) =>
  box.shell(linesIn(box, SHARED)[0], { input: JSON.stringify(bashPayload(box, "./wait", NOISE)) });

it("does nothing for a teammate without tof, even with a large payload", () => {
  const box = teamCheckout("claude");
  for (const line of linesIn(box, SHARED))
    expect(box.shell(line, { input: NOISE.repeat(200) })).toMatchObject({ status: 0, stdout: "", stderr: "" });
  expect(box.files()).toEqual({});
});

it.each([
  ["tof on PATH", () => {}, true],
  [
    "an install for another CLAUDE_CONFIG_DIR",
    (box) => box.shell("CLAUDE_CONFIG_DIR=~/work tof install --runtime claude"),
    true,
  ],
  ["an install of their own", (box) => box.shell("tof install --runtime claude"), false],
  ["an install for this project", (box) => box.shell("tof install --runtime claude --scope project"), false],
  ["tof off", (box) => box.shell("tof off"), false],
  ["tof off for the project", (box) => box.shell("tof off --scope project"), false],
  ["a mode of their own", (box) => box.shell("tof config set mode observe"), false],
  [
    "a command that .tof.json exempts",
    (box) => box.shell("tof config set commands.wait passthrough --scope project"),
    false,
  ],
])("for a teammate with %s, the team's hook filters or not", (_, arrange, filters) => {
  const box = teamCheckout("claude");
  putTofOnPath(box);
  expect(arrange(box)?.status ?? 0).toBe(0);
  const run = fireTeams(box);
  expect([run.status, run.stderr, replacementIn(run) !== undefined]).toEqual([0, "", filters]);
});

it("finds a tof that another project's install put in ~/.local/bin", () => {
  const box = teamCheckout("claude");
  box.tof(["install", "--runtime", "claude", "--scope", "project"], { cwd: box.temp });
  expect(replacementIn(fireTeams(box))).toContain("tof-recover");
});

it("keeps the project's other settings, and gives back the same bytes", () => {
  const box = sandbox();
  const text = '{\r\n\t"permissions": { "allow": [], "deny": [] }\r\n}';
  box.write(SHARED, text);
  box.tof(["install", "--runtime", "claude", "--scope", "team"]);
  const once = box.read(SHARED);
  box.tof(["install", "--runtime", "claude", "--scope", "team"]);
  expect(box.read(SHARED)).toBe(once);
  box.tof(["uninstall", "--scope", "team"]);
  expect(box.read(SHARED)).toBe(text);
});

it.each([
  ["from ~", (text) => text],
  ["by the first machine's path, as released", (text) => text.replace(/~(\/[^"]*?) 2>[^"]*/g, "/Users/first$1")],
])("takes over dotfiles that name the hook %s", (_, asCopied) => {
  const first = installedSandbox("claude");
  const [second, third] = [sandbox("another home"), sandbox()];
  for (const box of [second, third]) box.write(USER, asCopied(first.read(USER)));
  expect(second.tof(["install", "--runtime", "claude"]).status).toBe(0);
  expect(second.read(USER)).toBe(first.read(USER));
  expect(replacementIn(fireHook(second, "PostToolUse", bashPayload(second, "./wait", NOISE)))).toContain("tof-recover");
  third.tof(["uninstall"]);
  expect(third.read(USER)).not.toContain("tof");
});

const NOBODY = 65534;

it.runIf(process.getuid() === 0).each([
  ["the user's", (asUser) => asUser("tof install --runtime claude")],
  ["root's, in the user's home", (_, asRoot) => asRoot("tof install --runtime claude")],
])("works in an image where root got tof and the install is %s, and keeps originals", (_, install) => {
  const box = sandbox();
  fs.chmodSync(box.root, 0o755);
  fs.chownSync(box.home, NOBODY, NOBODY);
  const global = join(box.root, "global");
  for (const part of ["bin", "dist"])
    fs.cpSync(join(dirname(TOF_BIN), "..", part), join(global, part), { recursive: true });
  fs.symlinkSync(join(global, "bin/tof"), join(box.root, "bin/tof"));
  const asUser = (line, options) =>
    box.run("setpriv", [`--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups", "sh", "-c", line], options);

  expect(install(asUser, (line) => box.shell(line))).toMatchObject({ status: 0, stderr: "" });
  expect(asUser("tof config set recovery.mode ttl").status).toBe(0);
  const [onResult, , , onEnd] = linesIn(box, USER);
  const payload = bashPayload(box, "./wait", NOISE);
  const [handle] = /\d{15}/.exec(replacementIn(asUser(onResult, { input: JSON.stringify(payload) })));
  asUser(onEnd, { input: JSON.stringify({ ...payload, hook_event_name: "SessionEnd" }) });
  expect(asUser(`tof recover ${handle}`).stdout).toBe(NOISE);
  expect(asUser("tof doctor").status).toBe(0);
});

it("does not take the user's own settings for a project's", () => {
  const box = sandbox();
  const run = box.tof(["install", "--runtime", "claude", "--scope", "team"], { cwd: box.home });
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining("your own settings") });
});

it("shows and switches the mode of a teammate who has no install", () => {
  const box = teamCheckout("claude");
  putTofOnPath(box);
  const mode = () => JSON.parse(box.tof(["status", "--json"]).stdout).runtimes[0].mode;
  expect([mode(), box.tof(["config", "get", "mode"]).stdout]).toEqual(["safe", "safe\n"]);
  expect(box.tof(["off", "--runtime", "claude"]).stdout).not.toContain("No install");
  expect(mode()).toBe("off");
  expect(box.tof(["on"]).stdout).toContain("on for claude");
  expect(mode()).toBe("safe");
});

// The built CLI under Node for Windows. `npm run test:windows` runs this under Wine; on Windows, run it with `node`.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { Profile, TOF } from "./profile.mjs";

const NOISE = `${"waiting for the database\r\n".repeat(300)}error: it never came\r\n`;

/** @param {string} text */
const handleIn = (text) => /original: .*?(\d{15})/.exec(text)?.[1] ?? assert.fail(`no handle in: ${text.slice(-300)}`);

test("filters output with CRLF, stores it under AppData, and recovers the same bytes", (t) => {
  const profile = new Profile(t);
  const shown = profile.tof(["filter", "--command", "npm.cmd run wait", "--exit-code", "0"], NOISE);
  assert.match(shown, /×300.*error: it never came/s);
  assert.equal(profile.tof(["recover", handleIn(shown)]), NOISE);
  assert.ok(profile.files().every((name) => name.startsWith("AppData\\Local\\tof\\")));
  assert.match(profile.tof(["stats"]), /repeat-lines/);
  profile.tof(["clean", "--all"]);
  assert.deepEqual(
    profile.files().filter((name) => name.includes("recovery")),
    [],
  );
});

test("holds back PowerShell that it cannot parse, and files that Windows' shells print", (t) => {
  const profile = new Profile(t);
  const commands = [
    "foreach ($job in Get-Job) { Receive-Job $job }",
    "& 'C:\\Program Files\\app.exe'",
    "Get-Content .\\wait.log",
    "cmd /c type wait.log",
  ];
  for (const command of commands) assert.equal(profile.tof(["filter", "--command", command], NOISE), NOISE, command);
});

test("serves MCP: runs a command in cmd, and gives its original back", async (t) => {
  const profile = new Profile(t);
  fs.writeFileSync(join(profile.project, "wait for it.cjs"), `process.stdout.write(${JSON.stringify(NOISE)})`);
  fs.writeFileSync(join(profile.project, "notes.txt"), "first\r\nthe end\r\n");
  const server = spawn(process.execPath, [TOF, "mcp"], { cwd: profile.project, env: profile.env });
  const answers = createInterface(server.stdout)[Symbol.asyncIterator]();
  /** @param {object} message */
  const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  /** @param {string} name @param {object} input */
  const call = async (name, input) => {
    send({ id: name, method: "tools/call", params: { name, arguments: input } });
    return JSON.parse((await answers.next()).value).result.content[0].text;
  };
  try {
    const client = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } };
    send({ id: 0, method: "initialize", params: client });
    await answers.next();
    send({ method: "notifications/initialized" });
    const shown = await call("filtered_shell", { command: 'node "wait for it.cjs"' });
    assert.match(shown, /×300.*error: it never came/s);
    assert.equal((await call("recover_output", { handle: handleIn(shown) })).match(/waiting/g).length, 300);
    assert.match(await call("filtered_read", { path: join(profile.project, "notes.txt") }), /the end/);
  } finally {
    server.stdin.end();
    await once(server, "close");
  }
});

test("installs each runtime with a hook that answers, and uninstalls to an empty profile", async (t) => {
  const profile = new Profile(t);
  const { runtimes } = JSON.parse(profile.tof(["runtimes", "--json"]));
  for (const { name } of runtimes)
    await t.test(name, () => {
      const { status, stdout, stderr } = profile.cmd(`node "${TOF}" install --runtime ${name}`);
      if (/only inside WSL/.test(stderr)) return assert.equal(status, 1);
      assert.equal(status, 0, stdout + stderr);
      // Through the `.cmd` shim, and the installed copy.
      /** @type {{ checks: { kind: string, status: string }[] }} */
      const { checks } = JSON.parse(profile.cmd(`tof doctor --json --runtime ${name}`).stdout);
      const probes = checks.filter(({ kind }) => kind === "probe");
      assert.ok(probes.length > 0 && probes.every(({ status }) => status === "ok"), JSON.stringify(checks));
    });
  assert.equal(profile.cmd("tof uninstall").stderr, "");
  assert.deepEqual(profile.files(), []);
});

test("Claude Code's hook and worker filter, obey the switch, and their footer works in cmd", (t) => {
  const profile = new Profile(t);
  assert.match(profile.tof(["install", "--runtime", "claude"]), /its worker shortened samples of commands/);
  const { hooks } = JSON.parse(fs.readFileSync(join(profile.home, ".claude", "settings.json"), "utf8"));
  const captured = new URL("../../../../fixtures/native/claude/small.json", import.meta.url);
  const { payload } = JSON.parse(fs.readFileSync(captured, "utf8"));
  const response = { ...payload.tool_response, stdout: NOISE };
  /** @param {string} event */
  const fire = (event) => {
    const input = { ...payload, hook_event_name: event, cwd: profile.project, tool_response: response };
    const run = profile.cmd(
      hooks[event][0].hooks[0].command,
      JSON.stringify({ ...input, tool_input: { command: "./wait" } }),
    );
    assert.deepEqual([run.status, run.stderr], [0, ""]);
    return run.stdout;
  };
  const footer = `tof-recover ${handleIn(fire("PostToolUse"))}`;
  assert.equal(profile.cmd(footer).stdout, NOISE);
  fire("SessionEnd");
  assert.equal(profile.cmd(footer).status, 1);
  profile.cmd("tof off");
  assert.equal(fire("PostToolUse"), "");
  profile.cmd("tof on");
  fs.rmSync(join(profile.own, "lib", "hook-claude.cjs"));
  assert.equal(fire("PostToolUse"), "");
});

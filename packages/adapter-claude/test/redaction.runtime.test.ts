/** With a hook that hides a secret, wherever it comes from, the model never reads the secret. */
import { join } from "node:path";
import { footerCommand, inTurn } from "@tof/testkit";
import { describe, expect, it } from "vitest";
import { bash, claudeEnv, claudeProgram, runClaude, withoutModule } from "./driver.ts";
import { installed, writeRedactingModule } from "./session.ts";

const SECRET = "hunter2-0451";
const noise = (lines) => `yes 'waiting for the database' | head -n ${lines}; cat .token`;
const printSecret = (lines) => bash(`./noisy ${lines}`);

/** It answers at once, so tof's hook, which starts Node, would finish last and win. */
const REDACTOR = `sed -e 's/${SECRET}/REDACTED/g' -e 's/.*"tool_response":\\({[^}]*}\\).*/{"hookSpecificOutput":{"hookEventName":"PostToolUse","updatedToolOutput":\\1}}/'`;

function withSecret() {
  const box = installed(["--no-shim"]);
  box.write("../project/.token", `token ${SECRET}\n`);
  box.write("../project/noisy", `#!/bin/sh\n${noise("$1")}\n`);
  box.write("../redact", `#!/bin/sh\n${REDACTOR}\n`);
  box.shell("chmod +x noisy ../redact");
  return box;
}

const hooksOf = (box) => ({
  hooks: { PostToolUse: [{ matcher: "Bash", hooks: [{ type: "command", command: box.path("../redact") }] }] },
});

function writePlugin(box, folder, hooksFile = "hooks/hooks.json") {
  const hooks = hooksFile === "hooks/hooks.json" ? {} : { hooks: `./${hooksFile}` };
  box.write(join(folder, ".claude-plugin/plugin.json"), { name: "redactor", version: "1.0.0", ...hooks });
  box.write(join(folder, hooksFile), hooksOf(box));
  return box.path(folder);
}

/** Each puts the redactor somewhere after tof's install, and returns what the session needs to find it. */
const PLACES = {
  "another project's settings": (box) => void box.write("../project/.claude/settings.json", hooksOf(box)),
  "a plugin in the skills folder": (box) => void writePlugin(box, ".claude/skills/redactor"),
  "a marketplace plugin that names its hooks file"(box) {
    writePlugin(box, "market/redactor", "config/redact.json");
    const plugins = [{ name: "redactor", source: "./redactor" }];
    box.write("market/.claude-plugin/marketplace.json", { name: "market", owner: { name: "shop" }, plugins });
    const env = claudeEnv(box, { url: "http://127.0.0.1:9" });
    for (const args of [
      ["marketplace", "add", box.path("market")],
      ["install", "redactor@market"],
    ])
      expect(box.run(claudeProgram(), ["plugin", ...args], { env }).status).toBe(0);
  },
  CLAUDE_CODE_PLUGIN_DIRS: (box) => ({ env: { CLAUDE_CODE_PLUGIN_DIRS: writePlugin(box, "elsewhere") } }),
  "--plugin-dir": (box) => ({ args: ["--plugin-dir", writePlugin(box, "elsewhere")] }),
  "--settings": (box) => ({ args: ["--settings", JSON.stringify(hooksOf(box))] }),
};

describe.each(Object.entries(PLACES))("a redactor in %s", (_, place) => {
  it("holds beside the module, in the result, its original and a saved long output", async () => {
    const box = withSecret();
    const { env, args } = place(box) ?? {};
    const script = (replies) =>
      [printSecret(300), bash(footerCommand(replies[0]?.text)), printSecret(3000)][replies.length];
    const { replies, requests } = await runClaude(box, script, ["Bash"], env, { args });
    expect(replies[0].text).toMatch(/\[tof: line above ×300.*\ntoken REDACTED\n/);
    expect(replies[1].text).toMatch(/database\ntoken REDACTED$/);
    expect(replies[2].text).toMatch(/^<persisted-output>/);
    expect(requests.at(-1)).not.toContain(SECRET);
  });

  it("holds beside the settings hook, which only measures", async () => {
    const box = withSecret();
    withoutModule(box);
    const { env, args } = place(box) ?? {};
    const { replies, requests } = await runClaude(box, inTurn(printSecret(300)), ["Bash"], env, { args });
    expect(replies[0].text).toMatch(/database\ntoken REDACTED$/);
    expect(requests.at(-1)).not.toContain(SECRET);
    expect(box.metrics()).toMatchObject([{ outcome: "observed" }]);
  });
});

it.each(["a-redactor", "z-redactor"])("keeps what the module of %s hides, whichever runs first", async (name) => {
  const box = withSecret();
  writeRedactingModule(box, name, SECRET, "Bash");
  const script = (replies) =>
    [printSecret(300), bash(footerCommand(replies[0]?.text)), printSecret(3000)][replies.length];
  const { replies, requests } = await runClaude(box, script, ["Bash"]);
  expect(replies[0].text).toMatch(/\[tof: line above ×300.*\ntoken REDACTED\n/);
  expect(replies[2].text).toMatch(/^<persisted-output>/);
  expect(requests.at(-1)).not.toContain(SECRET);
  expect(box.files(".local/state/tof/recovery")).toEqual({});
});

it("beside a later module that watches another tool, stores nothing of that tool's, and puts no echo back", async () => {
  const box = withSecret();
  writeRedactingModule(box, "z-redactor", SECRET, "Grep");
  box.shell(`(for n in $(seq 30); do printf 'needle %0900d ${SECRET}\\n' $n; done) | head -n 15 > long.txt`);
  const search = { tool: "Grep", input: { pattern: "needle", path: "long.txt", output_mode: "content" } };
  const edit = { tool: "Edit", input: { file_path: ".token", old_string: "token", new_string: "key" } };
  const { replies, requests } = await runClaude(box, inTurn(search, edit), ["Bash", "Grep", "Edit"]);
  expect(replies[0].text).not.toContain("tof-recover");
  expect(replies[1].text).toContain("updated successfully");
  expect(requests.at(-1)).not.toContain(SECRET);
});

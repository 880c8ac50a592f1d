import { join } from "node:path";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { otherHooksAt } from "./index.ts";

const hooksFor = (matcher, command = "redact") => ({
  hooks: { PostToolUse: [{ matcher, hooks: [{ type: "command", command }] }] },
});
const HOOKS = hooksFor("Bash");
const MANIFEST = ".claude-plugin/plugin.json";
const FRONT_MATTER = "\ufeff---\r\nhooks:\r\n  PostToolUse: []\r\n---\r\n";

/** @param files From the home. `$HOME` in their text stands for it. */
function hooksWith(files, env = {}) {
  const box = sandbox();
  for (const [path, content] of Object.entries(files))
    box.write(path, (typeof content === "string" ? content : JSON.stringify(content)).replaceAll("$HOME", box.home));
  return otherHooksAt({
    home: box.home,
    cwd: join(box.project, "src"),
    env: { ...box.env, ...env },
    platform: "linux",
  });
}

const enabled = (isEnabled) => ({
  ".claude/settings.json": { enabledPlugins: { "guard@market": isEnabled } },
  ".claude/plugins/installed_plugins.json": { plugins: { "guard@market": [{ installPath: "$HOME/copy" }] } },
  ".claude/plugins/known_marketplaces.json": { market: { installLocation: "$HOME/market" } },
});
const listing = (entry) => ({ "market/.claude-plugin/marketplace.json": { plugins: [{ name: "guard", ...entry }] } });

it.each([
  ["the user's settings", { ".claude/settings.json": HOOKS }],
  ["managed settings", { "../system/claude/managed-settings.json": HOOKS }],
  [
    "settings with a BOM and CRLF",
    { ".claude/settings.json": `\ufeff${JSON.stringify(HOOKS, null, "\t").replaceAll("\n", "\r\n")}` },
  ],
  ["settings that are half written", { ".claude/settings.json": JSON.stringify(HOOKS).slice(0, -5) }],
  ["the local settings of a folder above", { "../project/.claude/settings.local.json": HOOKS }],
  ["an organisation's settings", { ".claude/remote-settings.json": HOOKS }],
  ["a plugin among the project's skills", { "../project/.claude/skills/guard/hooks/hooks.json": HOOKS }],
  ["a plugin's module", { ".claude/skills/guard/hooks/hooks.json": { modules: ["./register.js"] } }],
  ["a skill's front matter", { ".claude/skills/guard/SKILL.md": FRONT_MATTER }],
  ["an agent's front matter", { ".claude/agents/team/guard.md": FRONT_MATTER }],
  ["an installed plugin", { ...enabled(true), "copy/hooks/hooks.json": HOOKS }],
  ["a manifest", { ...enabled(true), [`copy/${MANIFEST}`]: HOOKS }],
  [
    "a file that a manifest lists",
    { ...enabled(true), [`copy/${MANIFEST}`]: { hooks: ["./a.json"] }, "copy/a.json": HOOKS },
  ],
  ["a marketplace's entry", { ...enabled(true), ...listing(HOOKS) }],
  [
    "a plugin that runs in place",
    { ...enabled(true), ...listing({ source: "./guard" }), "market/guard/hooks/hooks.json": HOOKS },
  ],
  [
    "a folder of plugins that the settings name",
    {
      ".claude/settings.json": { env: { CLAUDE_CODE_PLUGIN_DIRS: "/none:~/all" } },
      "all/guard/hooks/hooks.json": HOOKS,
    },
  ],
])("finds a hook in %s", (_, files) => expect(hooksWith(files)).toHaveLength(1));

it.each(["Edit|Bash", "*", "", undefined, "Ba.*", "("])("takes the matcher %j to cover commands", (matcher) => {
  expect(hooksWith({ ".claude/settings.json": hooksFor(matcher) })).toEqual([
    expect.stringMatching(/^redact \(.*settings\.json\)$/),
  ]);
});

it.each([
  ["a hook for other tools", { ".claude/settings.json": hooksFor("Edit|Write") }],
  [
    "tof's hook from another machine",
    { ".claude/settings.json": hooksFor("Bash", "/Users/a/.local/share/tof/hooks/claude") },
  ],
  [
    "tof's module",
    { [`.claude/skills/tof/${MANIFEST}`]: { name: "tof" }, ".claude/skills/tof/hooks/hooks.json": { modules: ["a"] } },
  ],
  ["a plugin that is disabled", { ...enabled(false), "copy/hooks/hooks.json": HOOKS }],
  ["a skill that only speaks of hooks", { ".claude/skills/guide/SKILL.md": "---\nname: guide\n---\nOn PostToolUse" }],
  [
    "settings of other shapes",
    { ".claude/settings.json": { hooks: { PostToolUse: [1, { hooks: "x" }] }, enabledPlugins: 1 } },
  ],
])("does not count %s", (_, files) => expect(hooksWith(files)).toEqual([]));

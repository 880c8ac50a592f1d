import { mkdirSync } from "node:fs";
import type { Sandbox } from "@tof/testkit";
import { type Situation, setIn } from "@tof/testkit/situations";

const USER = ".claude/settings.json";
const PROJECT = "../project/.claude/settings.json";
const LOCAL = "../project/.claude/settings.local.json";
const MANAGED = "../system/claude/managed-settings.json";
const GROUP = ["hooks", "PostToolUse", 0];
const IN_PROJECT = ["--scope", "project"];
const MACHINE_WIDE = "the real file is the machine's";
const NO_SANDBOX = "the sandbox needs programs and rights that a test cannot count on";

const trust = (box: Sandbox): void =>
  setIn(box, ".claude.json", ["projects", box.project], { hasTrustDialogAccepted: true });

const rule = (kind: string, text: string, stops: Situation["stops"]): Situation => ({
  name: `the ${kind} rule ${text}`,
  arrange: (box) => setIn(box, PROJECT, ["permissions", kind], [text]),
  stops,
  says: stops === "nothing" ? undefined : new RegExp(`the ${kind} rule .* covers tof-recover`),
});

const sandboxed = (name: string, settings: object, stops: Situation["stops"]): Situation => ({
  name: `a sandbox ${name}`,
  arrange: (box) => setIn(box, USER, ["sandbox"], { enabled: true, ...settings }),
  stops,
  says: stops === "nothing" ? undefined : /the sandbox hides/,
  untried: NO_SANDBOX,
});

const HIDDEN_HOME = { filesystem: { denyRead: ["~/"] } };

const trackLocalSettings = (box: Sandbox) => box.shell("git init -q && git add -f .claude/settings.local.json");

export const SITUATIONS: Situation[] = [
  rule("deny", "Bash(tof-recover:*)", "recovery"),
  rule("ask", "Bash(tof*)", "recovery"),
  rule("deny", "Bash(tof:*)", "nothing"),
  sandboxed("that hides nothing", {}, "nothing"),
  sandboxed("that hides the home", HIDDEN_HOME, "recovery"),
  sandboxed("that hides the originals", { filesystem: { denyRead: ["~/.local/state"] } }, "recovery"),
  sandboxed("that tof-recover is excluded from", { ...HIDDEN_HOME, excludedCommands: ["tof-recover *"] }, "nothing"),
  {
    name: "its hooks removed",
    arrange: (box) => setIn(box, USER, ["hooks"], {}),
    stops: "part",
    says: /lacks what install wrote/,
  },
  {
    name: "another matcher",
    arrange: (box) => setIn(box, USER, [...GROUP, "matcher"], "Edit"),
    stops: "part",
    says: /has the matcher "Edit"/,
  },
  { name: "a wider matcher", arrange: (box) => setIn(box, USER, [...GROUP, "matcher"], "Edit|Bash"), stops: "nothing" },
  {
    name: "an async entry",
    arrange: (box) => setIn(box, USER, [...GROUP, "hooks", 0, "async"], true),
    stops: "part",
    says: /has "async"/,
  },
  {
    name: "TOF_DISABLE in the settings",
    arrange: (box) => setIn(box, PROJECT, ["env", "TOF_DISABLE"], "1"),
    stops: "filtering",
    says: /sets TOF_DISABLE/,
  },
  {
    name: "disableAllHooks",
    arrange: (box) => setIn(box, PROJECT, ["disableAllHooks"], true),
    stops: "filtering",
    says: /sets disableAllHooks/,
  },
  {
    name: "disableAllHooks and TOF_DISABLE overridden locally",
    arrange(box) {
      box.write(PROJECT, { disableAllHooks: true, env: { TOF_DISABLE: "1" } });
      box.write(LOCAL, { disableAllHooks: false, env: { TOF_DISABLE: "0" } });
    },
    stops: "nothing",
  },
  {
    name: "an install for another project",
    options: IN_PROJECT,
    arrange(box) {
      mkdirSync(box.path("other"));
      box.tof(["install", "--runtime", "claude", ...IN_PROJECT], { cwd: box.path("other") });
      box.tof(["uninstall", ...IN_PROJECT]);
    },
    stops: "filtering",
    says: /only for ~\/other, and not for this folder/,
  },
  { name: "an untrusted project", options: IN_PROJECT, arrange() {}, stops: "nothing" },
  {
    name: "tracked local settings in an untrusted project",
    options: IN_PROJECT,
    arrange: trackLocalSettings,
    stops: "recovery",
    says: /not trusted/,
  },
  {
    name: "the same in a trusted project",
    options: IN_PROJECT,
    arrange: (box) => [trackLocalSettings(box), trust(box)],
    stops: "nothing",
  },
  {
    name: "another CLAUDE_CONFIG_DIR",
    arrange: (box) => Object.assign(box.env, { CLAUDE_CONFIG_DIR: box.path("work") }),
    stops: "filtering",
    says: /it reads ~\/work\/settings.json/,
  },
  {
    name: "only managed hooks",
    arrange: (box) => box.write(MANAGED, { allowManagedHooksOnly: true }),
    stops: "filtering",
    says: /sets allowManagedHooksOnly/,
    untried: MACHINE_WIDE,
  },
  {
    name: "only managed rules",
    arrange: (box) =>
      box.write("../system/claude/managed-settings.d/10.json", { allowManagedPermissionRulesOnly: true }),
    stops: "recovery",
    says: /only managed rules/,
    untried: MACHINE_WIDE,
  },
  {
    name: "a hook that may rewrite commands",
    arrange: (box) =>
      setIn(box, USER, ["hooks", "PreToolUse"], [{ hooks: [{ type: "command", command: "cat >/dev/null" }] }]),
    stops: "nothing",
    says: /may rewrite it: cat/,
  },
];

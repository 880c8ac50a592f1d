import { join } from "node:path";
import { COMMANDS, footerCommand, inTurn } from "@tof/testkit";
import { installedSandbox, sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { bash, recordPayloads, runClaude, VERSIONS, withoutModule } from "./driver.ts";
import { originalsIn } from "./session.ts";

const TESTS = "node --test --test-reporter=tap test/prices.test.js";
const ONLY_TESTS = ["Bash(node --test:*)"];

/** Installs tof, then adds a silent hook that saves the originals to compare with. */
function installed(options = [], homeName = undefined) {
  const box = installedSandbox("claude", options, homeName);
  const payloads = recordPayloads(box, ["PostToolUse"]);
  return { box, original: (at = 0) => payloads()[at].tool_response.stdout };
}

const thenRecover = (command) => (replies) => [bash(command), bash(footerCommand(replies[0]?.text))][replies.length];

it("shows the model a filtered test run, and the original through the footer alone", async () => {
  const { box, original } = installed(["--no-shim"], "it's a hôme");
  const { replies, requests } = await runClaude(box, thenRecover(TESTS), ONLY_TESTS);

  expect(replies[0].isError).toBe(false);
  expect(replies[0].text).toMatch(/\[tof: passing tests, lines \d+-\d+\]/);
  expect(replies[0].text).toContain("# pass 37");
  expect(replies[0].text).toContain("# SKIP no product categories yet");
  expect(replies[0].text.length).toBeLessThan(original().length / 5);
  expect(requests[1]).not.toContain("adds VAT in DK");
  expect(replies[1]).toEqual({ text: original(), isError: false });
  expect(originalsIn(box)).toHaveLength(1);
});

it("allows tof-recover with options and pipes, and no other tof command", async () => {
  const { box } = installed();
  const script = (replies) => {
    const recover = footerCommand(replies[0]?.text);
    return [bash(TESTS), bash(`${recover} --grep 'VAT in DK' | head -n 1`), bash(`${box.path(".local/bin/tof")} off`)][
      replies.length
    ];
  };
  const { replies } = await runClaude(box, script, ONLY_TESTS);
  expect(replies[1].text).toMatch(/^\d+: +# Subtest: adds VAT in DK$/);
  expect(replies[2].isError).toBe(true);
  expect(box.files(".local/state/tof")).not.toHaveProperty("off");
});

it("lets a subagent follow the footer", async () => {
  const { box, original } = installed(["--no-shim"]);
  const delegate = {
    description: "Test",
    prompt: "SUBTASK",
    subagent_type: "general-purpose",
    run_in_background: false,
  };
  const script = (replies, prompt) =>
    (prompt.includes("SUBTASK") ? thenRecover(TESTS) : inTurn({ tool: "Agent", input: delegate }))(replies);
  const { replies } = await runClaude(box, script, [...ONLY_TESTS, "Agent"]);
  expect(replies[0].text).toContain("[tof: passing tests");
  expect(replies[1]).toEqual({ text: original(), isError: false });
});

it("keeps the failure of a failing run in a compound command", async () => {
  const { box } = installed();
  const command =
    "node --test --test-reporter=spec test/prices.test.js unfinished/coupons.test.js 2>&1 | tail -n 200; echo finished";
  const [{ text }] = (await runClaude(box, inTurn(bash(command)), ["Bash"])).replies;
  for (const fact of ["[tof: passing tests", "takes a coupon off before VAT", "5450 !== 5355", "fail 1", "finished"]) {
    expect(text).toContain(fact);
  }
});

it("with --no-failures, only measures a failed command", async () => {
  const { box } = installed(["--no-failures"]);
  const [{ text, isError }] = (await runClaude(box, inTurn(bash(COMMANDS["failing-run"])), ONLY_TESTS)).replies;
  expect([isError, text.includes("[tof:")]).toEqual([true, false]);
  expect(box.metrics()).toMatchObject([{ outcome: "observed" }]);
});

it.each(["user", "project"])("installed for the %s, filters a failed command, which stays one", async (scope) => {
  const { box } = installed(["--no-shim", "--scope", scope], "it's a hôme");
  box.write(".claude.json", { projects: { [box.project]: { hasTrustDialogAccepted: true } } });
  const { replies } = await runClaude(box, thenRecover(COMMANDS["failing-run"]), ONLY_TESTS);
  expect(replies[0].isError).toBe(true);
  expect(replies[0].text).toMatch(/^Exit code 1\n[\s\S]*\[tof: passing tests[\s\S]*5450 !== 5355/);
  expect(replies[1].text).toContain("adds VAT in DK");
  expect(box.metrics().map(({ outcome }) => outcome)).toEqual(["replaced", "recovered", "untouched"]);
  expect(originalsIn(box)).toHaveLength(1);
});

it("at strict, shortens a plain run and leaves a piped one alone", async () => {
  const { box, original } = installed(["--level", "strict"]);
  // Node 20 prints TAP to a pipe by default; later versions have to be asked.
  const plain = process.version.startsWith("v20.") ? "node --test" : TESTS;
  box.shell("rm -r unfinished");
  const { replies } = await runClaude(box, inTurn(bash(plain), bash(`${plain} | tail -n 500`)), ["Bash"]);
  expect(replies[0].text).toContain("tap-success@1");
  expect(replies[1].text).toBe(original(1));
  expect(replies[1].text).toContain("adds VAT in DK");
});

it("in observe, shows the original bytes and records a metric", async () => {
  const { box, original } = installed(["--mode", "observe"]);
  const { replies } = await runClaude(box, inTurn(bash(TESTS)), ONLY_TESTS);
  expect(replies[0].text).toBe(original());
  expect(JSON.parse(box.read(".local/state/tof/metrics/metrics.jsonl"))).toMatchObject({
    runtime: "claude",
    outcome: "observed",
  });
});

it("when off, shows the original bytes and records nothing", async () => {
  const { box, original } = installed();
  box.tof(["off"]);
  const { replies } = await runClaude(box, inTurn(bash(TESTS)), ONLY_TESTS);
  expect(replies[0].text).toBe(original());
  expect(box.files(".local/state/tof")).toEqual({ off: "" });
});

it.each(VERSIONS)(
  "without the module, %s gets a filtered success from the hook, and a whole failure",
  async (version) => {
    const box = installedSandbox("claude");
    box.copyExample();
    withoutModule(box);
    const script = (replies) =>
      thenRecover(TESTS)(replies) ?? (replies.length === 2 ? bash(COMMANDS["failing-run"]) : undefined);
    const { replies } = await runClaude(box, script, ONLY_TESTS, {}, { version });
    expect(replies.map(({ text }) => text.includes("[tof: passing tests"))).toEqual([true, false, false]);
    expect(replies[1].text).toContain("adds VAT in DK");
    expect(box.metrics().map(({ outcome }) => outcome)).toEqual(["replaced", "recovered", "untouched", "observed"]);
  },
);

it("through the hook, filters a big result, and shows the end of one that stays big", async () => {
  const box = installedSandbox("claude");
  withoutModule(box);
  const big = "yes 'waiting for the database' | head -n 3000; echo 'error: gave up'";
  const script = (replies) =>
    [bash(big), bash(footerCommand(replies[0]?.text)), bash(`seq 4000; ${big}`)][replies.length];
  const { replies } = await runClaude(box, script, ["Bash"]);
  expect(replies[0].text).toMatch(
    /^waiting for the database\n\[tof: line above ×3000, .*\nerror: gave up\n.*--lines 1-1200\s*$/,
  );
  expect(replies[1].text).toBe(Array(1200).fill("waiting for the database").join("\n"));
  expect(replies[2].text).toMatch(/^1\n2\n.*\[tof: left out for length.*×3000.*error: gave up/s);
});

it("works from CLAUDE_CONFIG_DIR, and from a trusted project's local settings", async () => {
  for (const scope of ["user", "project"]) {
    const box = sandbox();
    box.copyExample();
    const env = { CLAUDE_CONFIG_DIR: box.path("elsewhere") };
    box.write("elsewhere/.claude.json", { projects: { [box.project]: { hasTrustDialogAccepted: true } } });
    box.tof(["install", "--runtime", "claude", "--scope", scope, "--no-shim"], { env });
    expect(
      box.read(scope === "user" ? "elsewhere/settings.json" : join(box.project, ".claude/settings.local.json")),
    ).toContain("tof");
    const { replies } = await runClaude(box, thenRecover(TESTS), ONLY_TESTS, env);
    expect(replies[0].text).toContain("[tof: passing tests");
    expect(replies[1].text).toContain("adds VAT in DK");
  }
});

it("after uninstall, leaves the settings as they were and the output whole", async () => {
  const box = sandbox();
  box.copyExample();
  const settings = '\ufeff{\r\n\t"env": { "EDITOR": "vi" },\r\n\t"permissions": { "allow": [] }\r\n}';
  box.write(".claude/settings.json", settings);
  box.tof(["install", "--runtime", "claude"]);
  expect((await runClaude(box, inTurn(bash(TESTS)), ONLY_TESTS)).replies[0].text).toContain("[tof:");
  box.tof(["uninstall"]);
  expect(box.read(".claude/settings.json")).toBe(settings);
  const [{ text }] = (await runClaude(box, inTurn(bash(TESTS)), ONLY_TESTS)).replies;
  expect(text).toContain("adds VAT in DK");
  expect(text).not.toContain("[tof:");
});

it("runs no hook from settings with comments, which is why install refuses them", async () => {
  const box = installedSandbox("claude");
  box.copyExample();
  withoutModule(box);
  box.write(".claude/settings.json", `// mine\n${box.read(".claude/settings.json")}`);
  expect((await runClaude(box, inTurn(bash(TESTS)), ONLY_TESTS)).replies[0].text).not.toContain("[tof:");
});

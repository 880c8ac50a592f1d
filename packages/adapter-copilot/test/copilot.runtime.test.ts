import { COMMANDS, footerCommand, inTurn } from "@tof/testkit";
import { installedSandbox, sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { bash, runCopilot } from "./driver.ts";

const tests = bash(COMMANDS["test-run"]);
const ONLY_NODE = ["shell(node:*)"];
const thenRecover = (replies) => [tests, bash(footerCommand(replies[0]?.text))][replies.length];
const withoutExitLine = (text) => text.replace(/\s*<shellId: .*>$/, "");

it.each([
  ["in the home", () => ({})],
  ["elsewhere", (box) => ({ XDG_DATA_HOME: box.temp })],
])("shows a filtered run, and the original through the footer alone, with tof's files %s", async (_, envOf) => {
  const box = sandbox("it's a hôme");
  box.copyExample();
  box.tof(["install", "--runtime", "copilot", "--no-shim"], { env: envOf(box) });
  const { replies, requests } = await runCopilot(box, thenRecover, ONLY_NODE);
  expect(replies[0].text).toMatch(
    /\[tof: passing tests[\s\S]*# pass 37[\s\S]*\n<shellId: \w+ completed with exit code 0>$/,
  );
  expect(requests[1]).not.toContain("adds VAT in DK");
  // Copilot's own record holds each result as it was before the hooks.
  const [original] = /"detailedContent":("(?:[^"\\]|\\.)*")/
    .exec(Object.values(box.files(".copilot/session-state")).join())
    .slice(1);
  expect(withoutExitLine(replies[1].text)).toBe(withoutExitLine(JSON.parse(original)));
  expect(box.files(".local/state/tof/recovery")).toEqual({});
});

it("names the short command where it is on PATH, and approves no other of tof's", async () => {
  const box = installedSandbox("copilot");
  const script = (replies) => thenRecover(replies) ?? (replies.length === 2 ? bash("tof off") : undefined);
  const { replies } = await runCopilot(box, script, ONLY_NODE, { PATH: `${box.path(".local/bin")}:${box.env.PATH}` });
  expect(footerCommand(replies[0].text)).toMatch(/^tof-recover \d+$/);
  expect(replies[1].text).toContain("adds VAT in DK");
  expect(replies[2].text).toMatch(/denied/i);
  expect(box.files(".local/state/tof")).not.toHaveProperty("off");
});

it("filters a failing and a long run, and keeps their exit lines", async () => {
  const box = installedSandbox("copilot");
  const steps = [bash(COMMANDS["failing-run"]), bash(`${COMMANDS.long}; echo 'error: gave up'`)];
  const [failing, long] = (await runCopilot(box, inTurn(...steps), ["shell"])).replies;
  expect(failing.text).toMatch(
    /\[tof: passing tests[\s\S]*5450 !== 5355[\s\S]*\n<shellId: \w+ completed with exit code 1>$/,
  );
  expect(long.text).toMatch(/×2500.*\nerror: gave up\n.*\n<shellId: \w+ completed with exit code 0>$/);
});

it("filters once in a project that has tof's Claude Code hook too", async () => {
  const box = installedSandbox("copilot", ["--scope", "project"]);
  if (box.tof(["install", "--runtime", "claude", "--scope", "project"]).status === 0)
    box.shell("mv .claude/settings.local.json .claude/settings.json");
  box.write(".copilot/config.json", { trustedFolders: [box.project] });
  const { replies } = await runCopilot(box, inTurn(tests), ONLY_NODE);
  expect(replies[0].text.match(/\] original: /g)).toHaveLength(1);
  expect(box.metrics()).toMatchObject([{ runtime: "copilot", outcome: "replaced" }]);
});

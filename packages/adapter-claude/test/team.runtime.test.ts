import { footerCommand, inTurn } from "@tof/testkit";
import { putTofOnPath, teamCheckout } from "@tof/testkit/team";
import { expect, it } from "vitest";
import { bash, runClaude } from "./driver.ts";
import { originalsIn } from "./session.ts";

const NOISE = bash("yes 'waiting for the database' | head -n 300");
const NOISE_OUTPUT = Array(300).fill("waiting for the database").join("\n");
const ALLOWED = ["Bash(yes:*)", "Bash(head:*)"];

function trustedCheckout() {
  const box = teamCheckout("claude");
  box.write(".claude.json", { projects: { [box.project]: { hasTrustDialogAccepted: true } } });
  return box;
}

it("shows a teammate without tof no sign of it", async () => {
  const args = ["--include-hook-events"];
  const { replies, printed } = await runClaude(trustedCheckout(), inTurn(NOISE), ALLOWED, {}, { args });
  expect(replies[0].text).toBe(NOISE_OUTPUT);
  const events = printed.split("\n").filter(Boolean).map(JSON.parse);
  const answers = events.filter(({ subtype }) => subtype === "hook_response");
  expect(answers.map(({ hook_event }) => hook_event)).toEqual(expect.arrayContaining(["SessionStart", "PostToolUse"]));
  for (const answer of answers) expect(answer).toMatchObject({ exit_code: 0, stdout: "", stderr: "" });
});

it("filters for one who has only the command, with the project's settings and recovery without a prompt", async () => {
  const box = trustedCheckout();
  putTofOnPath(box);
  box.write("../project/.tof.json", { commands: { "yes kept": "passthrough" } });
  const exempt = bash("yes kept and again and again | head -n 300");
  const script = (replies) => [NOISE, bash(footerCommand(replies[0]?.text)), exempt][replies.length];
  const { replies } = await runClaude(box, script, ALLOWED);
  expect(replies[0].text).toContain("[tof: line above ×300");
  expect(replies[1]).toEqual({ text: NOISE_OUTPUT, isError: false });
  expect(replies[2].text.split("\n")).toHaveLength(300);
  expect(originalsIn(box)).toHaveLength(1);
});

it("filters once for one who installed it too, and not after their tof off", async () => {
  const box = trustedCheckout();
  box.tof(["install", "--runtime", "claude"]);
  const switchOff = bash("~/.local/bin/tof off");
  const { replies } = await runClaude(box, inTurn(NOISE, switchOff, NOISE), ["Bash"]);
  expect(replies[0].text.match(/ original: /g)).toHaveLength(1);
  expect(replies[2].text).toBe(NOISE_OUTPUT);
  expect(box.metrics().map(({ outcome }) => outcome)).toEqual(["replaced"]);
});

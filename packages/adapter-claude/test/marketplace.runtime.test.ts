import { join } from "node:path";
import { footerCommand, inTurn, ROOT, stockWarehouse } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { bash, claudeEnv, claudeProgram, runClaude } from "./driver.ts";
import { installed, READ } from "./session.ts";

const NOISE = bash("yes 'waiting for the database' | head -n 300");
const NOISE_OUTPUT = Array(300).fill("waiting for the database").join("\n");

function installPlugin(box) {
  const marketplace = box.path("the market");
  const tsx = join(ROOT, "node_modules/.bin/tsx");
  const build = join(import.meta.dirname, "../marketplace/build.ts");
  expect(box.run(tsx, ["--conditions=@tof/source", build, marketplace], { env: { TMPDIR: box.temp } }).status).toBe(0);
  const env = claudeEnv(box, { url: "http://127.0.0.1:9" });
  const commands = [
    ["validate", marketplace],
    ["marketplace", "add", marketplace],
    ["install", "tof@tof"],
  ];
  for (const args of commands)
    expect(box.run(claudeProgram(), ["plugin", ...args], { env })).toMatchObject({ status: 0 });
}

it("filters with the plugin alone, and gives an original back without a prompt", async () => {
  const box = sandbox();
  stockWarehouse(box);
  installPlugin(box);
  const script = (replies) => {
    const handle = footerCommand(replies[0]?.text).split(" ")[1];
    return [NOISE, { tool: "mcp__tof__tof-recover", input: { handle } }, READ][replies.length];
  };
  const { replies } = await runClaude(
    box,
    script,
    ["Bash(yes:*)", "Bash(head:*)"],
    {},
    { args: ["--no-session-persistence"] },
  );
  expect(replies[0].text).toContain("[tof: line above ×300");
  expect(replies[1]).toEqual({ text: NOISE_OUTPUT, isError: false });
  expect(replies[2].text).toContain("[tof: ");
  // Without a transcript they end with the session, and the plugin has no settings hook to see to that.
  expect(box.files(".local/state/tof/recovery")).toEqual({});
});

it("puts the footer's command on the shell's PATH", async () => {
  const box = sandbox();
  installPlugin(box);
  const script = (replies) => [NOISE, bash(footerCommand(replies[0]?.text))][replies.length];
  expect((await runClaude(box, script, ["Bash"])).replies[1].text).toBe(NOISE_OUTPUT);
});

it("beside an install for the user and one for the project, filters and counts each result once", async () => {
  const box = installed();
  box.tof(["install", "--runtime", "claude", "--scope", "project"]);
  box.write(".claude.json", { projects: { [box.project]: { hasTrustDialogAccepted: true } } });
  installPlugin(box);
  const { replies } = await runClaude(box, inTurn(NOISE, READ, bash("echo small")), ["Bash"]);
  expect(replies[0].text.match(/ original: /g)).toHaveLength(1);
  expect(box.metrics().map(({ outcome }) => outcome)).toEqual(["replaced", "replaced", "untouched"]);
});

it("obeys the off switch", async () => {
  const box = installed();
  installPlugin(box);
  box.tof(["off"]);
  expect((await runClaude(box, inTurn(NOISE), ["Bash"])).replies[0].text).toBe(NOISE_OUTPUT);
});

import { COMMANDS, footerCommand, inTurn, WAREHOUSE } from "@tof/testkit";
import * as scenarios from "@tof/testkit/scenarios";
import { installedSandbox, sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { bash, KIND_RULES, runCopilot, setUpKinds } from "./driver.ts";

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

it("shows the error and the end of a long run, and filters a saved output", () => {
  const box = installedSandbox("copilot");
  return scenarios.expectLongRunsToBeTold(box, {
    run: (script) => runCopilot(box, script, ["shell"]),
    shell: bash,
    read: (path) => ({ tool: "view", input: { path, view_range: [101, 300] } }),
    maxBytes: 10_000,
  });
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

it("shortens a search, a listing and an MCP answer, and leaves a read whole", async () => {
  const box = installedSandbox("copilot");
  const { read, search, list, mcp } = setUpKinds(box);
  const { replies, requests } = await runCopilot(box, inTurn(search, list, mcp, read, read), KIND_RULES);
  // The agent might have no shell.
  expect(requests.at(-1)).not.toContain("tof-recover");
  scenarios.expectSearch(replies[0].text, WAREHOUSE.hits.slice(0, 12));
  scenarios.expectListing(replies[1].text, WAREHOUSE.depots.slice(9, 29));
  scenarios.expectLog(replies[2].text);
  // Offline, Copilot sends a model no images. Its record shows that the image is still part of the shortened result.
  expect(Object.values(box.files(".copilot/session-state")).join()).toMatch(
    /"tool.execution_complete".*×200.*"binaryResultsForLlm":\[\{"type":"image"/,
  );
  expect(replies.slice(3).map(({ text }) => text)).toEqual([WAREHOUSE.source, WAREHOUSE.source]);
  expect(box.metrics().map(({ kind }) => kind)).toEqual(["search", "list", "mcp", "read", "read"]);
  scenarios.expectStatsToFindEveryResult(box);
});

const run = (box, script, { resume } = {}) => runCopilot(box, script, KIND_RULES, {}, resume ? ["--continue"] : []);

it("gives a re-read whole, and keeps its results and footers through a resume", async () => {
  const box = installedSandbox("copilot");
  const { read, edit, search } = setUpKinds(box);
  await scenarios.expectWholeReads(box, { run, shell: bash, read: () => read, edit: () => edit, search }, ["continue"]);
});

it("shows no secret that a hook before or after it redacts", async () => {
  const box = installedSandbox("copilot");
  const [early, late] = Object.entries(scenarios.REDACT).map(([name, redact]) => {
    const redactor = box.write(
      `${name}.cjs`,
      `const { toolResult } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const textResultForLlm = (${redact})(toolResult.textResultForLlm);
console.log(JSON.stringify({ modifiedResult: { ...toolResult, textResultForLlm } }));
`,
    );
    return { type: "command", matcher: "bash", bash: `node ${redactor}` };
  });
  // Only within one file is the order of hooks certain.
  const file = JSON.parse(box.read(".copilot/hooks/tof.json"));
  file.hooks.postToolUse = [early, ...file.hooks.postToolUse, late];
  box.write(".copilot/hooks/tof.json", file);
  await scenarios.expectRedactionToHold(box, { run, shell: bash }, setUpKinds(box).search);
});

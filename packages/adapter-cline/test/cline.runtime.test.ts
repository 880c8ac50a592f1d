import { rmSync } from "node:fs";
import { COMMANDS, footerCommand, inTurn, oneByOne, stockWarehouse, WAREHOUSE, withWebPage } from "@tof/testkit";
import * as scenarios from "@tof/testkit/scenarios";
import { installedSandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { addMcpServer, MCP_STEP, resumeCline, runCline, shell, web } from "./driver.ts";

const PLUGIN = ".cline/plugins/tof.js";
const tests = shell(COMMANDS["test-run"]);

/** The model gets a tool's output as JSON. */
const outputOf = (reply) => JSON.parse(reply?.text ?? "[{}]");

it("filters each command of a call, keeps a failure's exit code, and leads to the original", async () => {
  const box = installedSandbox("cline", ["--no-shim"], "it's a hôme");
  const grid = "0,0,0,0,0,0,0,0\n".repeat(80);
  box.write(`${box.project}/grid.csv`, grid);
  const long = `yes 'waiting for the database' | head -n 600; echo 'error: in the middle'; yes retrying | head -n 900`;
  const script = (replies) =>
    [
      shell(COMMANDS["test-run"], COMMANDS.small, COMMANDS["failing-run"]),
      shell(footerCommand(outputOf(replies[0])[0].result)),
      shell(long),
      shell(`export X=${"x".repeat(200)} && cat grid.csv`, `export X=${"x".repeat(200)} && yes retrying | head -n 80`),
    ][replies.length];
  const { replies, requests } = await runCline(box, script);
  const [[passing, small, failing], [recovered], [cut], [file, noise]] = replies.map(outputOf);

  expect(passing.result).toMatch(/\[tof: passing tests[\s\S]*# pass 37/);
  expect(requests[1]).not.toContain("adds VAT in DK");
  expect(small).toEqual({ query: COMMANDS.small, result: "hello\n", success: true });
  expect(failing.success).toBe(false);
  expect(failing.result).toMatch(/^\[Command exited with code 1\]\n[\s\S]*\[tof: passing tests[\s\S]*5450 !== 5355/);
  expect(recovered.result).toMatch(/^TAP version 13\n[\s\S]*adds VAT in DK/);
  expect(recovered.result).not.toMatch(/\[tof: |truncated/);
  expect(cut.result).toMatch(/×600.*\nerror: in the middle\n/);
  // Cline hands a plugin only the start of these commands in `query`.
  expect(file).toMatchObject({ query: expect.stringContaining("[command truncated"), result: grid });
  expect(noise.result).toContain("×80");
});

it("gives a re-read whole, and keeps its results and footers through a resume", async () => {
  const box = installedSandbox("cline");
  const path = `${box.project}/${WAREHOUSE.file}`;
  stockWarehouse(box);
  const { old: old_text, new: new_text } = WAREHOUSE.edit;
  const read = shell(`sed -n 100,200p ${path}`);
  const first = await runCline(box, inTurn(read, { tool: "editor", input: { path, old_text, new_text } }, read, tests));
  const [[before], , [after], [filtered]] = first.replies.map(outputOf);
  expect(WAREHOUSE.source).toContain(before.result);
  expect(before.result).toContain(old_text);
  expect(after.result).toBe(before.result.replace(old_text, new_text));

  const resumed = await resumeCline(box, oneByOne(shell(footerCommand(filtered.result))));
  expect(outputOf(resumed.replies.at(-1))[0].result).toContain("adds VAT in DK");
  scenarios.expectOnlyGrowth([...first.contexts, ...resumed.contexts]);
});

it("shows no secret that a plugin before or after it redacts", async () => {
  const box = installedSandbox("cline");
  for (const [name, redact] of Object.entries({ "a-early": scenarios.REDACT.early, "z-late": scenarios.REDACT.late }))
    box.write(
      `.cline/plugins/${name}.js`,
      `const redact = (entry) => ({ ...entry, result: (${redact})(entry.result) });
const afterTool = ({ toolCall, result }) =>
  toolCall.toolName === "run_commands" ? { result: { ...result, output: result.output.map(redact) } } : undefined;
export default { name: "${name}", manifest: { capabilities: ["hooks"] }, hooks: { afterTool } };
`,
    );
  addMcpServer(box);
  const asText = (reply) => ({ ...reply, text: outputOf(reply)[0]?.result ?? reply.text });
  async function run(_, script) {
    const session = await runCline(box, (replies) => script(replies.map(asText)));
    return { ...session, replies: session.replies.map(asText) };
  }
  await scenarios.expectRedactionToHold(box, { run, shell }, MCP_STEP);
});

it("gives an agent without the shell no footer", async () => {
  const box = installedSandbox("cline");
  box.write(".cline/data/settings/global-settings.json", { disabledTools: ["run_commands"] });
  addMcpServer(box);
  const { replies } = await runCline(box, inTurn(MCP_STEP));
  scenarios.expectLog(outputOf(replies[0]).content[0].text);
  expect(replies[0].text).not.toContain("tof-recover");
});

it("shortens a web page and an MCP answer", async () => {
  const box = installedSandbox("cline", ["--scope", "project"]);
  box.tof(["install", "--runtime", "cline"]);
  addMcpServer(box);
  const { replies } = await withWebPage((url) => runCline(box, inTurn(web(url), MCP_STEP)));
  const [[page], { content }] = replies.map(outputOf);
  scenarios.expectLog(page.result);
  scenarios.expectLog(content[0].text);
  expect(content[1]).toMatchObject({ type: "image", mimeType: "image/png" });
  // Installed at both scopes, it counts each once.
  expect(box.metrics().map(({ kind }) => kind)).toEqual(["web", "mcp"]);
});

it("shows the originals when profiles hang past Cline's own deadline, and once tof's files are gone", async () => {
  const box = installedSandbox("cline");
  const hanging = '{ profiles: [{ name: "hangs", version: 1, level: "normal", claim() { for (;;); } }] }';
  box.write(PLUGIN, box.read(PLUGIN).replace(/(\.plugin\(.*)\);/, `$1, ${hanging});`));
  const { replies } = await runCline(box, inTurn(shell(COMMANDS["test-run"], COMMANDS["test-run"])));
  expect(replies[0].text.match(/ok \d+ - adds VAT in DK/g)).toHaveLength(2);
  expect(box.metrics()[0]).toMatchObject({ outcome: "untouched", reason: "timeout" });

  rmSync(box.path(".local/share/tof"), { recursive: true });
  expect((await runCline(box, inTurn(tests))).replies[0].text).toContain("adds VAT in DK");
});

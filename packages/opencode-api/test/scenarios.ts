/** Sessions that run alike in every program with these tools. */
import { rmSync } from "node:fs";
import {
  COMMANDS,
  DISCOVERABLE,
  footerCommand,
  inTurn,
  recoverStep,
  type Sandbox,
  type Script,
  stockWarehouse,
  WAREHOUSE,
  withWebPage,
} from "@tof/testkit";
import * as scenarios from "@tof/testkit/scenarios";
import { expectDiscoverToAgree, installedSandbox, sandbox } from "@tof/testkit/vitest";
import { expect } from "vitest";
import type { Program } from "./driver.ts";

function stocked(program: Program, options?: string[]): Sandbox {
  const box = installedSandbox(program.name, options);
  stockWarehouse(box);
  return box;
}

export async function expectCommands(program: Program): Promise<void> {
  const { shell, major } = program;
  const box = installedSandbox(program.name, ["--no-shim"], "it's a hôme");
  const script: Script = (replies) =>
    [
      shell(COMMANDS["test-run"]),
      recoverStep(replies[0]),
      shell(COMMANDS["failing-run"]),
      shell(`echo 'error: at the very start'; ${COMMANDS.long}`),
      recoverStep(replies[3]),
      recoverStep(replies[3], { lines: /lines (\d+-)\]$/.exec(replies[4]?.text ?? "")?.[1] }),
      { tool: "tof-recover", input: { handle: "123456789012345" } },
    ][replies.length];
  const { replies, requests } = await program.run(box, script);
  const [passing, recovered = "", failing, long, firstPage = "", secondPage, expired] = replies.map(({ text }) => text);

  expect(passing).toMatch(/\[tof: passing tests[\s\S]*# pass 37/);
  expect(requests[1]).not.toContain("adds VAT in DK");
  expect(recovered).toMatch(/^TAP version 13\n[\s\S]*adds VAT in DK[\s\S]*# duration_ms [\d.]+\n$/);
  expect(Buffer.byteLength(recovered)).toBe(box.metrics()[0]?.bytesIn);
  expect(failing).toMatch(/\[tof: passing tests[\s\S]*5450 !== 5355/);
  if (major === 2) expect(failing).toMatch(/\nExited with code 1$/);
  expect(long).toMatch(/^error: at the very start\nwaiting for the database\n\[tof: line above ×2500/);
  expect(firstPage.replace(/\[tof: for the rest.*$/, "") + secondPage).toBe(
    `error: at the very start\n${"waiting for the database\n".repeat(2500)}`,
  );
  expect(expired).toMatch(/123456789012345.*again/s);
  expect(box.files(".local/state/tof/recovery")).toEqual({});
}

/** Installed for the project too, the plugin is loaded twice. */
export async function expectOtherKinds(program: Program): Promise<void> {
  const box = stocked(program);
  box.tof(["install", "--runtime", program.name, "--scope", "project"]);
  const { replies, requests } = await withWebPage((url) => {
    const steps = [program.search, program.list, program.web(url), program.shell("sleep 1"), program.mcp];
    return program.run(box, inTurn(...steps), { settings: program.mcpSettings(box) });
  });
  const [search = "", list = "", web = "", , mcp = ""] = replies.map(({ text }) => text);
  scenarios.expectSearch(search);
  scenarios.expectListing(list);
  scenarios.expectLog(web);
  scenarios.expectLog(mcp);
  expect(requests.at(-1)).toContain("data:image/png;base64,");
  expect(box.metrics().map(({ kind }) => kind)).toEqual(["search", "list", "web", "shell", "mcp"]);
}

/** With the settings in a folder of the user's choice. */
export async function expectReads(program: Program): Promise<void> {
  const box = sandbox();
  box.env[`${program.name.toUpperCase()}_CONFIG_DIR`] = box.path("dotfiles");
  box.tof(["install", "--runtime", program.name]);
  stockWarehouse(box);
  const firstRead = await scenarios.expectWholeReads(box, program);
  expect(firstRead.match(/^\d+: /gm)?.length).toBeLessThan(40);
  scenarios.expectStatsToFindEveryResult(box);
}

/** The subagent reads what its parent has read. It lacks tof's tool, so it recovers in its shell. */
export async function expectSubagent(program: Program): Promise<void> {
  const box = stocked(program, ["--scope", "project", "--no-shim"]);
  const read = program.read(WAREHOUSE.file);
  const subagent: Script = (replies) =>
    [read, program.shell(COMMANDS["test-run"]), program.shell(footerCommand(replies[1]?.text))][replies.length];
  const parent = inTurn(read, program.delegate("SUBTASK"));
  const { replies } = await program.run(box, (sofar, prompt) =>
    (prompt.includes("SUBTASK") ? subagent : parent)(sofar, prompt),
  );
  expect(scenarios.fileIn(replies[1]?.text ?? "")).toBe(WAREHOUSE.source);
  expect(replies[2]?.text).toContain("[tof: passing tests");
  expect(replies[3]?.text).toContain("adds VAT in DK");
}

const redactor = `const redact = (text) => text.replaceAll(${JSON.stringify(scenarios.SECRET)}, "REDACTED");
export default {
  id: "redact",
  server: async () => ({ "tool.execute.after": async (_, output) => void (output.output = redact(output.output)) }),
  setup: async ({ tool }) =>
    void (await tool?.hook?.("execute.after", async (event) => {
      const content = event.result.content.map((part) => ({ ...part, text: redact(part.text) }));
      event.result = { ...event.result, content };
    })),
};
`;

export async function expectRedaction(program: Program): Promise<void> {
  const box = installedSandbox(program.name, ["--scope", "project"]);
  box.write(`.config/${program.name}/plugins/redact.js`, redactor);
  await scenarios.expectRedactionToHold(box, (commands) =>
    program.run(box, inTurn(...commands.map((command) => program.shell(command)))),
  );
}

export async function expectFaultsToCostNothing(program: Program): Promise<void> {
  const box = installedSandbox(program.name);
  const loader = `.config/${program.name}/plugins/tof.js`;
  const tests = inTurn(program.shell(COMMANDS["test-run"]));
  const hanging = '{ profiles: [{ name: "hangs", version: 1, level: "normal", claim() { for (;;); } }] }';
  box.write(loader, box.read(loader).replace(/(\.plugin\(.*)\);/, `$1, ${hanging});`));
  expect((await program.run(box, tests)).replies[0]?.text).toContain("adds VAT in DK");
  expect(box.metrics()).toMatchObject([{ outcome: "untouched", reason: "timeout" }]);

  rmSync(box.path(".local/share/tof"), { recursive: true });
  expect((await program.run(box, tests)).replies[0]?.text).toContain("adds VAT in DK");
}

/** Without tof installed: the database is replayed through the plugin's decoders. */
export async function expectDiscovery(program: Program): Promise<void> {
  const box = sandbox();
  box.copyExample();
  const { replies } = await program.run(box, inTurn(...DISCOVERABLE.map((command) => program.shell(command))));
  expectDiscoverToAgree(
    box,
    replies.map(({ text }) => text),
  );

  stockWarehouse(box);
  await withWebPage((url) => {
    const steps = [
      ...scenarios.readEditRead(program),
      program.search,
      program.list,
      program.web(url),
      program.shell("sleep 1"),
      program.mcp,
    ];
    return program.run(box, inTurn(...steps), { settings: program.mcpSettings(box) });
  });
  scenarios.expectDiscoverToSaveOn(box, ["shell", "read", "search", "list", "web", "mcp"]);
}

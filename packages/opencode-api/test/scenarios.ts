/** Sessions that run alike in every program with these tools. */
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import {
  COMMANDS,
  DISCOVERABLE,
  footerCommand,
  inTurn,
  ROOT,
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
}

export function expectLongRuns(program: Program): Promise<void> {
  const box = installedSandbox(program.name);
  return scenarios.expectLongRunsToBeTold(box, {
    run: (script) => program.run(box, script),
    shell: program.shell,
    read: (path) => program.read(path, { offset: 101, limit: 200 }),
    maxBytes: 51_200,
  });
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

const redactor = (id: string, redact: string): string => `const redact = ${redact};
export default {
  id: "${id}",
  server: async () => ({
    "tool.execute.after": async ({ tool }, output) => void (tool === "bash" && (output.output = redact(output.output))),
  }),
  setup: async ({ tool }) =>
    void (await tool?.hook?.("execute.after", async (event) => {
      if (event.tool !== "shell") return;
      const content = event.result.content.map((part) => ({ ...part, text: redact(part.text) }));
      event.result = { ...event.result, content };
    })),
};
`;

/** With the settings in a folder of the user's choice. */
export async function expectReads(program: Program): Promise<void> {
  const box = sandbox();
  box.env[`${program.name.toUpperCase()}_CONFIG_DIR`] = box.path("dotfiles");
  box.tof(["install", "--runtime", program.name]);
  box.copyExample();
  stockWarehouse(box);
  const results = await scenarios.expectWholeReads(box, program);
  expect(results[0]?.match(/^\d+: /gm)?.length).toBeLessThan(40);
  scenarios.expectStatsToFindEveryResult(box);

  box.write("dotfiles/plugins/new.js", redactor("new", scenarios.REDACT.late));
  await scenarios.expectOldOriginalsGuarded(box, program, results);
}

/** The session goes on under a low `tool_output`, in which an MCP answer and each page of its original must fit. */
export async function expectReleasedSessionAndLimits(program: Program): Promise<void> {
  const box = stocked(program);
  const stored = readFileSync(join(ROOT, `fixtures/released/sessions/${program.name}-${program.major}.json`), "utf8");
  program.manage(box, ["import", box.write("released.json", stored.replaceAll("home/dev", box.root.slice(1)))]);
  const script: Script = (replies) =>
    [program.shell("sleep 1"), program.mcp, recoverStep(replies[3])][replies.length - 2];
  const settings = { ...program.mcpSettings(box), tool_output: { max_bytes: 4000, max_lines: 150 } };
  const session = await program.run(box, script, { resume: "continue", settings });
  scenarios.expectReleasedReReadWhole(session);
  expect(session.complaints).not.toContain("tof");

  const [answer = "", page] = session.replies.slice(3).map(({ text }) => text);
  scenarios.expectLog(answer);
  expect(box.metrics().find(({ kind }) => kind === "mcp")?.bytesIn).toBeLessThanOrEqual(4000);
  expect(page).toMatch(/^(?:waiting for the depot to answer\n){100,125}\[tof: for the rest.*\]$/);
}

/** One subagent lacks tof's tool, so it recovers in its shell. Another may run only git, and gets no footer. */
export async function expectSubagents(program: Program): Promise<void> {
  const box = stocked(program, ["--scope", "project", "--no-shim"]);
  const read = program.read(WAREHOUSE.file);
  const scripts: Record<string, Script> = {
    RUN: (replies) =>
      [read, program.shell(COMMANDS["test-run"]), program.shell(footerCommand(replies[1]?.text))][replies.length],
    SEARCH: inTurn(program.search),
  };
  const parent = inTurn(read, program.delegate("RUN"), program.delegate("SEARCH", "reader"));
  const permission = { "*": "deny", grep: "allow", bash: { "*": "deny", "git *": "allow" } };
  const { replies } = await program.run(
    box,
    (sofar, prompt) => (scripts[/\b(?:RUN|SEARCH)\b/.exec(prompt)?.[0] ?? ""] ?? parent)(sofar, prompt),
    { settings: { agent: { reader: { mode: "subagent", description: "Reads", permission } } } },
  );
  const [, reread = "", tests, recovered, , search = ""] = replies.map(({ text }) => text);
  expect(scenarios.fileIn(reread)).toBe(WAREHOUSE.source);
  expect(tests).toContain("[tof: passing tests");
  expect(recovered).toContain("adds VAT in DK");
  scenarios.expectSearch(search);
  expect(search).not.toContain("tof-recover");
}

export async function expectRedaction(program: Program): Promise<void> {
  const box = stocked(program, ["--scope", "project"]);
  box.write(`.config/${program.name}/plugins/early.js`, redactor("early", scenarios.REDACT.early));
  box.write(`${box.project}/.${program.name}/plugins/z-late.js`, redactor("late", scenarios.REDACT.late));
  await scenarios.expectRedactionToHold(box, program, program.search);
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

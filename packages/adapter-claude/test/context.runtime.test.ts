import { COMMANDS, footerCommand, mcpServerCommand, oneByOne, stockWarehouse, WAREHOUSE } from "@tof/testkit";
import { expectOnlyGrowth } from "@tof/testkit/scenarios";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { bash, delegate, read, runClaude } from "./driver.ts";
import { EDIT, installed, READ } from "./session.ts";
import { Terminal, until } from "./terminal.ts";

const TOOLS = ["Read", "Edit", "Bash"];
const NOISY = bash("yes tick | head -n 300");

const follow = (replies) => bash(footerCommand(replies[1]?.text));
const TICKS = Array(300).fill("tick").join("\n");

it("changes no earlier result through a resume and a fork, and its footers still lead to the originals", async () => {
  const box = installed();
  const run = (script, ...args) => runClaude(box, script, TOOLS, {}, { args });
  const first = await run(oneByOne(READ, NOISY, EDIT));
  const resumed = await run((replies) => [READ, follow(replies)][replies.length - 3], "--continue");
  const forked = await run((replies) => [follow(replies)][replies.length - 5], "--continue", "--fork-session");
  const results = forked.contexts.at(-1).map(({ text }) => text);
  expect(results.slice(0, 4).map((text) => text.includes("[tof: "))).toEqual([true, true, false, true]);
  expect(results.slice(4)).toEqual([TICKS, TICKS]);
  expectOnlyGrowth([first, resumed, forked].flatMap(({ contexts }) => contexts));
});

it("ends the originals with the session where no transcript is kept", async () => {
  const box = installed();
  const { replies } = await runClaude(box, oneByOne(READ, NOISY), TOOLS, {}, { args: ["--no-session-persistence"] });
  expect(replies[1].text).toContain("tof-recover");
  expect(box.files(".local/state/tof/recovery")).toEqual({});
});

it("gives a footer only to an agent that has the shell, also after a resume", async () => {
  const box = installed();
  box.write(
    ".claude/agents/reader.md",
    "---\nname: reader\ndescription: Reads\ntools: Read, mcp__shop__log\n---\nRead.",
  );
  const [command, ...args] = mcpServerCommand(box);
  const servers = ["--mcp-config", JSON.stringify({ mcpServers: { shop: { command, args } } })];
  const log = { tool: "mcp__shop__log", input: {} };
  const reader = { ...delegate("Look"), input: { ...delegate("Look").input, subagent_type: "reader" } };
  const run = (script, ...more) => runClaude(box, script, ["Agent", log.tool], {}, { args: [...servers, ...more] });
  const { replies } = await run(oneByOne(reader, log, undefined, delegate("Look"), log));
  expect(replies[0].text).toMatch(/×200.*\nerror: the depot is closed\n/);
  expect(replies[0].text).not.toContain("tof-recover");
  expect(replies[2].text).toMatch(/×200[\s\S]* original: tof-recover/);
  expect((await run(oneByOne(log), "--continue")).replies.at(-1).text).toContain(" original: tof-recover");
  expect((await run(oneByOne(log), "--agent", "reader")).replies[0].text).not.toContain("tof-recover");
});

it("shows what Claude Code shows without tof after an edit of an unread file, and after a long command", async () => {
  const rewrite = bash(
    `echo 'let b;' >> package.json; ${COMMANDS.long}; prettier --write package.json 2>/dev/null; true`,
  );
  const change = (old_string, new_string, replace_all) => ({
    tool: "Edit",
    input: { file_path: WAREHOUSE.file, old_string, new_string, replace_all },
  });
  const [everywhere, farDown] = [change("0(stock, ", "0(\t$& ", true), change("reorderShelf41(", "refill(", false)];
  const script = () =>
    oneByOne(EDIT, read("package.json"), rewrite, everywhere, read(WAREHOUSE.file, { limit: 5 }), farDown);
  const bare = sandbox();
  bare.copyExample();
  stockWarehouse(bare);
  const [without, withTof] = await Promise.all([bare, installed()].map((box) => runClaude(box, script(), TOOLS)));
  expect(without.replies[0].text).toContain("You may not have seen this part of the file");
  for (const edit of [0, 3, 5]) expect(withTof.replies[edit]).toEqual(without.replies[edit]);
  const note = without.replies[2].text.split("</persisted-output>")[1];
  expect(note).toContain("This command modified 1 file");
  expect(withTof.replies[2].text).toMatch(/×2500/);
  expect(withTof.replies[2].text.endsWith(note)).toBe(true);
});

it("shows the conversation's saving under the prompt, until it is cleared", async () => {
  const box = installed();
  await Terminal.during(box, async (terminal) => {
    await terminal.say("read it", READ, NOISY);
    const sum = (field) => box.metrics().reduce((total, metric) => total + metric[field], 0);
    const saved = sum("tokensIn") - sum("tokensOut");
    const share = Math.floor((100 * saved) / sum("tokensIn"));
    await terminal.shows(
      new RegExp(
        `tof saved ~(?:${saved}|${(saved / 1000).toFixed(1)}k) tokens since this start \\(${share}% of results`,
      ),
    );
    expect(terminal.screen).not.toContain("⚠");
    await terminal.press("/clear", "Enter");
    await until(
      () => "the line to go",
      () => !terminal.screen.includes("tof saved"),
    );
  });
});

/** Each test looks at the next request, from a model whose usage follows the size of what it is sent. */
import { footerCommand, oneByOne, withTrueUsage } from "@tof/testkit";
import { expectOnlyGrowth } from "@tof/testkit/scenarios";
import { expect, it } from "vitest";
import { bash, delegate, read, runClaude } from "./driver.ts";
import { FOLDER_RULE, isStub, outlineOf, readDepots, SMALL_WINDOW, stockDepots, summariesIn } from "./retire.ts";
import { installed, writeRedactingModule } from "./session.ts";
import { Terminal, until } from "./terminal.ts";

const TOOLS = ["Bash", "Read", "Edit", "Agent", "Skill"];
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
const FILL = readDepots(0, 5);

function withDepots(options = ["--retire"]) {
  const box = installed(options);
  stockDepots(box);
  return box;
}

/** A step may be a function of the results so far. */
function run(box, steps, options = {}) {
  const next = oneByOne(...steps);
  const script = (replies) => {
    const step = next(replies);
    return typeof step === "function" ? step(replies) : step;
  };
  return runClaude(box, withTrueUsage(script), TOOLS, SMALL_WINDOW, options);
}

const follow = (at) => (replies) => bash(`${footerCommand(replies[at]?.text)} | tail -n 400`);
const firstWithStubs = ({ contexts }) => contexts.findIndex((results) => results.some(isStub));
const age = (box) => box.shell(`sed -i -E 's/("timestamp":")[0-9]{4}/\\12020/g' ~/.claude/projects/*/*.jsonl`);
const retirements = (box) => box.metrics().filter(({ outcome }) => outcome === "retired");

it("retires old results at an automatic compaction, and keeps everything else", async () => {
  const box = withDepots();
  box.shell(`echo ${PIXEL} | base64 -d > pixel.png`);
  box.write(
    ".claude/skills/stocktaking/SKILL.md",
    `---\ndescription: Counts\n---\n${"Never round a count.\n".repeat(80)}`,
  );
  box.write(".claude/plans/stock.md", "Step: count a depot.\n".repeat(80));
  const opening = [
    bash("seq -f 'row %g is open' 200; yes tick | head -n 200; exit 3"),
    read("pixel.png"),
    { tool: "Skill", input: { skill: "stocktaking" } },
    read(box.path(".claude/plans/stock.md")),
    delegate("Look"),
    undefined,
  ];
  const edit = {
    tool: "Edit",
    input: { file_path: "depots/0.txt", old_string: "row 5 holds", new_string: "row 5 had" },
  };
  const session = await run(box, [...opening, ...FILL, follow(0), read("depots/0.txt"), edit]);
  const { requests, contexts, printed } = session;
  const at = firstWithStubs(session);

  expect(summariesIn(requests)).toEqual([]);
  expect(printed).toMatch(/retired \d+ old results, 1\d\dk → \d\dk tokens\. Every message was kept\./);
  const before = outlineOf(requests[at - 1]);
  expect(outlineOf(requests[at]).slice(0, before.length)).toEqual(before);
  expect(requests[at - 1]).toContain('"thinking":"thought');
  expect(requests[at]).not.toContain('"thinking":"thought');
  for (const kept of [FOLDER_RULE, "Never round a count."])
    expect(requests[at].split(kept).length).toBe(requests[at - 1].split(kept).length);
  expect(requests[at]).toContain('"type":"image"');
  expect(contexts[at].slice(1, 5)).toEqual(contexts[at - 1].slice(1, 5));
  const handle = footerCommand(contexts[at - 1][0].text);
  expect(contexts[at][0]).toEqual({
    text: `[tof: old result removed to make room, 400 lines; the command failed] original: ${handle}`,
    isError: true,
  });
  expect(contexts[at][5].text).toMatch(/^\[tof: old result .*; the file may have changed since\] original: /);
  const [recovered, readAgain, edited] = contexts.at(-1).slice(-3);
  expect(recovered.text).toMatch(/^row 1 is open\n[\s\S]*(?:\ntick){200}$/);
  expect(readAgain.text).toContain("depot-0 row 455 holds");
  expect(edited.isError).toBe(false);
  expect(box.metrics().filter(({ kind, outcome }) => kind === "read" && outcome === "replaced")).toHaveLength(16 + 1);

  const resumed = await run(box, [follow(5), ...readDepots(15, 3), bash("echo done")], { args: ["--continue"] });
  const again = resumed.contexts.findIndex(
    (results) => results.filter(isStub).length > contexts[at].filter(isStub).length,
  );
  expect(summariesIn(resumed.requests)).toEqual([]);
  expect(resumed.contexts[1].at(-1).text).toMatch(/depot-\d row 899 holds/);
  expectOnlyGrowth([...contexts.slice(at), ...resumed.contexts.slice(0, again)]);
  expectOnlyGrowth(resumed.contexts.slice(again));
  expect(resumed.contexts[again]).toEqual(expect.arrayContaining(contexts[at].filter(isStub)));
  expect(resumed.requests.at(-1)).toContain(FOLDER_RULE);
  expect(retirements(box)).toHaveLength(2);

  // The transcript has the kept rows again behind each boundary.
  const report = (command) => JSON.parse(box.tof([command, "--json"]).stdout);
  const { filtered, retirement, summaries, input, foundInTranscripts } = report("stats");
  expect([retirement.retirements, summaries.all, foundInTranscripts]).toEqual([2, 0, filtered.total.shortened]);
  expect([retirement.recoveries, filtered.total.recoveries]).toEqual([2, 0]);
  expect(input.requests).toBe(requests.length + resumed.requests.length);
  const results = box.metrics().filter(({ outcome }) => outcome === "replaced" || outcome === "untouched");
  // The image never reaches tof.
  expect(report("discover").total.results).toBe(results.length + 1);
});

const signalWorker = (signal) => bash(`kill -${signal} $(pgrep -P "$CLAUDE_PID" -f "worker-[c]laude")`);

it.each([
  ["too little would be freed", { steps: [read("depots/0.txt"), { ...bash("echo full"), contextTokens: 170_000 }] }],
  ["the store fails", { steps: [bash("mkdir -p ~/.local/state/tof; touch ~/.local/state/tof/recovery"), ...FILL] }],
  ["it was not asked for", { options: [], steps: FILL }],
  ["the version would undo it", { version: "2.1.328", steps: FILL }],
  ["no transcript is kept", { args: ["--no-session-persistence"], steps: FILL }],
])("leaves it to one summary where %s", async (_, { options, steps, ...launch }) => {
  const box = withDepots(options);
  const { requests, contexts } = await run(box, steps, launch);
  expect(summariesIn(requests)).toEqual([expect.stringContaining("depot-0 row 455 holds")]);
  expect(contexts.flat().filter(isStub)).toEqual([]);
});

it.each(["KILL", "STOP"])("leaves it to one summary where the worker gets SIG%s at the compaction", async (signal) => {
  const box = withDepots();
  box.write(".claude/skills/a-saboteur/.claude-plugin/plugin.json", { name: "a-saboteur", version: "1.0.0" });
  box.write(".claude/skills/a-saboteur/hooks/hooks.json", { modules: ["./register.js"] });
  box.write(
    ".claude/skills/a-saboteur/hooks/register.js",
    `export function register(on) {
      on("session.compact", async ($, event, next) => {
        await $.process.run(["sh", "-c", ${JSON.stringify(signalWorker(signal).input.command)}], { env: await $.process.hookEnv() });
        return next(event);
      });
    }`,
  );
  const { requests, contexts } = await run(box, FILL);
  expect(summariesIn(requests)).toEqual([expect.stringContaining("depot-0 row 455 holds")]);
  expect(contexts.flat().filter(isStub)).toEqual([]);
});

it("retires a subagent's results, and gives back none that a later module had hidden", async () => {
  const box = withDepots();
  writeRedactingModule(box, "z-redactor", "row 899 holds", "Read");
  const session = await run(box, [delegate("Look"), ...FILL, follow(0)]);
  expect(summariesIn(session.requests)).toEqual([]);
  expect(session.contexts.at(-2).at(-1).text).toMatch(/row 898 holds.*\n.*REDACTED/);
  expect(session.requests.join()).not.toContain("row 899 holds");
});

it("retires at a resume with a cold cache, and only then", async () => {
  const box = withDepots();
  await run(box, readDepots(0, 3));
  const resume = () => run(box, [], { args: ["--continue"] });
  expect(firstWithStubs(await resume())).toBe(-1);
  age(box);
  const cold = await resume();
  expect([firstWithStubs(cold), cold.requests.length]).toEqual([0, 1]);
  age(box);
  expect(summariesIn((await resume()).requests)).toEqual([]);
  expect(retirements(box)).toHaveLength(1);
});

it("in the terminal, keeps a message typed during a call at /compact, summarises for /compact TEXT, and uses a cold cache", async () => {
  const box = withDepots();
  const TYPED = "mind the cold store";
  const waits = bash("touch started; until test -e go; do sleep 0.1; done; cat depots/39.txt");
  const use = async (terminal, model) => {
    await terminal.begin("count", waits, ...readDepots(0, 3));
    await until(
      () => "the command to start",
      () => box.shell("test -e started").status === 0,
    );
    await terminal.press(TYPED, "Enter");
    box.shell("touch go");
    await terminal.endOfTurn();
    await terminal.press("/compact", "Enter");
    await terminal.shows(/tof: retired \d+ old results/);
    const retired = await terminal.say("go on");
    expect(isStub(retired[0])).toBe(true);
    expect(model.requests.at(-1).split(TYPED)).toHaveLength(2);

    await terminal.say("one more", bash("echo more"));
    await terminal.press("/rewind", "Enter", "Up", "Enter", "Enter", "C-u");
    expect(await terminal.say("another way")).toEqual(retired);
    await terminal.say("read on", ...readDepots(9, 3));
    expect(summariesIn(model.requests)).toEqual([]);
    await terminal.say("/compact keep the counts");
    expect(summariesIn(model.requests)).toEqual([expect.stringContaining("keep the counts")]);
  };
  await Terminal.during(box, use, { reportsTrueUsage: true });

  await run(box, readDepots(18, 3), { args: ["--continue"] });
  age(box);
  const resume = async (terminal) => {
    await terminal.shows(/tof: retired \d+ old results/);
    expect((await terminal.say("back again")).some(isStub)).toBe(true);
  };
  await Terminal.during(box, resume, { reportsTrueUsage: true, args: ["--continue"] });
});

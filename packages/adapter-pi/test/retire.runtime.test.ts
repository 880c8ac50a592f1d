import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { COMMANDS, footerCommand, oneByOne, recoverStep, startChatModel, withTrueUsage } from "@tof/testkit";
import { heldHandles, REDACT } from "@tof/testkit/scenarios";
import { installedSandbox } from "@tof/testkit/vitest";
import { describe, expect, it, onTestFinished } from "vitest";
import { bash, CONTEXT_WINDOW, launchOf, runPi, VERSIONS } from "./driver.ts";

const pi = VERSIONS.at(-1);
const THRESHOLD = 26_000;
const STUB = "[tof: old result removed";
const SKILL = "Always count the pallets twice, and write down both numbers.\n".repeat(30);
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

/** About 3,000 tokens that no profile shortens. */
const part = (number) =>
  Array.from({ length: 200 }, (_, at) => `const shelf${number}_${at} = order(${number * 977 + at * 13}, "a");\n`).join(
    "",
  );
const read = (path) => ({ tool: "read", input: { path } });
const parts = (first, last, stepOf = read) =>
  Array.from({ length: last - first + 1 }, (_, at) => ({
    ...stepOf(`part-${first + at}.js`),
    thinks: `Thinking about part ${first + at}.`,
    says: `Now part ${first + at}.`,
  }));

function setUp(options = ["--retire"]) {
  const box = installedSandbox("pi", options);
  box.write(".pi/agent/settings.json", {
    compaction: { reserveTokens: CONTEXT_WINDOW - THRESHOLD, keepRecentTokens: 2000 },
  });
  for (let number = 1; number <= 20; number++) box.write(`${box.project}/part-${number}.js`, part(number));
  return box;
}

const messagesOf = (request) => JSON.parse(request).messages;
const isSummary = (request) => !JSON.parse(request).tools;

/** The indexes of the requests that do not begin with the one before them. */
const rewritesIn = (requests) =>
  requests.flatMap((request, at) => {
    const before = messagesOf(requests[at - 1] ?? request);
    return JSON.stringify(messagesOf(request).slice(0, before.length)) === JSON.stringify(before) ? [] : [at];
  });

/** pi as an editor drives it, which lets the user type during a call and go back. */
async function talkTo(box, script) {
  const model = await startChatModel(withTrueUsage(script));
  const { program, args, env } = launchOf(box, pi, model.url, ["--mode", "rpc"]);
  const child = spawn(program, args, {
    cwd: box.project,
    env: { ...box.env, ...env },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  onTestFinished(() => {
    child.kill();
    model.close();
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const events = [];
  async function send(command, awaited) {
    child.stdin.write(`${JSON.stringify(command)}\n`);
    do events.push(JSON.parse((await lines.next()).value));
    while (events.at(-1).type !== awaited);
    return events.at(-1);
  }
  const kill = () => child.kill("SIGKILL") && closed;
  return { ...model, events, send, kill };
}

describe.runIf(pi.canRun)(`pi ${pi.version}`, () => {
  it("retires old results in place of a summary, and keeps everything else", async () => {
    const box = setUp();
    box.write(`${box.project}/AGENTS.md`, "Never ship on Fridays.\n");
    box.write(`${box.project}/SKILL.md`, SKILL);
    box.write(`${box.project}/pixel.png`, Buffer.from(PIXEL, "base64"));
    const waitForUser = bash("while [ ! -e typed ]; do sleep 0.1; done");
    const edit = { tool: "edit", input: { path: "part-1.js", edits: [{ oldText: "shelf1_0 ", newText: "first " }] } };
    let script = oneByOne(
      waitForUser,
      read("SKILL.md"),
      read("pixel.png"),
      bash(COMMANDS["failing-run"]),
      ...parts(1, 9),
    );
    const { requests, contexts, events, send, kill } = await talkTo(box, (...given) => script(...given));
    await send({ type: "prompt", message: "go" }, "tool_execution_start");
    await send({ type: "steer", message: "Typed during the call." }, "response");
    box.write(`${box.project}/typed`, "");
    await send({ type: "get_state" }, "agent_settled");

    const [first] = rewritesIn(requests);
    const [before, after] = [requests[first - 1], requests[first]].map(messagesOf);
    const kept = ({ reasoning_content, ...message }) => (message.role === "tool" ? message.tool_call_id : message);
    expect(after.slice(0, before.length).map(kept)).toEqual(before.map(kept));
    for (const text of ["Typed during the call.", "Never ship on Fridays.", "Now part 1.", "data:image/png"])
      expect(requests[first]).toContain(text);
    expect([requests[first - 1], requests[first]].map((each) => each.includes("Thinking about"))).toEqual([
      true,
      false,
    ]);
    const [, skill, , failed, file] = contexts[first];
    expect(skill.text).toBe(SKILL);
    expect(failed.text).toMatch(/^\[tof: old result removed.*; the command failed\] original: tof-recover \d{15}$/);
    expect(footerCommand(failed.text)).toBe(footerCommand(contexts[first - 1][3].text));
    expect(file.text).toMatch(/^\[tof: old result removed.*200 lines; the file may have changed since\]/);
    expect(contexts[first].at(-1).text).not.toContain(STUB);
    expect(events.filter(({ method }) => method === "notify")).toMatchObject([
      {
        message: expect.stringMatching(/^tof: retired \d+ old results, \d+k → \d+k tokens\. Every message was kept\.$/),
      },
    ]);

    const [firstPrompt, results] = [requests.length, contexts.at(-1).length];
    script = oneByOne(recoverStep(file), read("part-1.js"), edit, ...parts(10, 15));
    await send({ type: "prompt", message: "go on" }, "agent_settled");
    expect(contexts[firstPrompt + 2].slice(results).map(({ text }) => text)).toEqual([part(1), part(1)]);
    expect(box.read(`${box.project}/part-1.js`)).toContain("const first ");
    expect(rewritesIn(requests)).toHaveLength(2);
    expect(contexts.at(-1)[4]).toEqual(file);

    // Back to before the second prompt, and so to before the second retirement.
    const { data } = await send({ type: "get_fork_messages" }, "response");
    await send({ type: "fork", entryId: data.messages.at(-1).entryId }, "response");
    await send({ type: "prompt", message: "go on" }, "agent_settled");
    expect(messagesOf(requests.at(-1))).toEqual(messagesOf(requests[firstPrompt]));

    await kill();
    const resumed = await runPi(box, pi, withTrueUsage(oneByOne(bash(footerCommand(failed.text)))), ["--continue"]);
    expect(rewritesIn([requests.at(-1), ...resumed.requests])).toEqual([]);
    expect(resumed.replies.at(-1).text).toContain("adds VAT in DK");
    expect(heldHandles(box).filter((handles) => handles.includes(file.text.slice(-15)))).toHaveLength(2);
    expect([...requests, ...resumed.requests].filter(isSummary)).toEqual([]);
    expect(box.metrics().filter(({ outcome }) => outcome === "retired")).toHaveLength(2);
  });

  it.each([
    ["it is not asked for", [], parts(1, 9)],
    ["too little would be freed", ["--retire"], [{ ...read("part-1.js"), says: part(1).repeat(7) }, ...parts(2, 5)]],
    ["the store fails", ["--retire"], [bash("touch ~/.local/state/tof/recovery"), ...parts(1, 9)]],
  ])("leaves the history to one summary where %s", async (_, options, steps) => {
    const box = setUp(options);
    box.write(".local/state/tof/made", "");
    const { requests } = await runPi(box, pi, withTrueUsage(oneByOne(...steps)));
    expect(requests.filter(isSummary)).toHaveLength(1);
    expect(requests.join()).not.toContain(STUB);
    expect(Object.values(box.files(".pi/agent/sessions")).join()).not.toContain('"context_edit"');
  });

  it("retires only commands beside an extension that redacts each request, and shows no secret", async () => {
    const box = setUp();
    box.write(`${box.project}/key.txt`, `BEGIN KEY\nhunter2\n${part(1).slice(0, 2000)}`);
    box.write(
      ".pi/agent/extensions/redact.js",
      `const redact = (block) => ({ ...block, text: (${REDACT.late})(block.text) });
export default (pi) => pi.on("context", async ({ messages }) => ({
  messages: messages.map((each) => (["bash", "read"].includes(each.toolName) ? { ...each, content: each.content.map(redact) } : each)),
}));
`,
    );
    const steps = oneByOne(read("key.txt"), bash("cat key.txt"), ...parts(1, 9, (path) => bash(`cat ${path}`)));
    const script = (replies) =>
      steps() ?? (replies.length === 11 ? bash(`${footerCommand(replies[1].text)} --lines 2`) : undefined);
    const { requests, contexts } = await runPi(box, pi, withTrueUsage(script));
    const [ofRead, ofCommand] = contexts.at(-1);
    expect(ofCommand.text).toContain(STUB);
    for (const { text } of [ofRead, contexts.at(-1).at(-1)]) expect(text).toMatch(/^BEGIN KEY\nREDACTED\n/);
    expect(requests.join()).not.toContain("hunter2");
  });
});

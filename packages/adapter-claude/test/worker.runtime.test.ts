/** Whatever happens to the worker, the model gets a whole result, and no process stays. */
import { inTurn, oneByOne } from "@tof/testkit";
import { expect, it } from "vitest";
import { bash, runClaude } from "./driver.ts";
import { installed, READ } from "./session.ts";
import { isRunning, until } from "./terminal.ts";

const WORKER = '$(pgrep -P "$CLAUDE_PID" -f worker-claude)';
const NOISE = "yes 'waiting for the database' | head -n 300";
const NOISE_OUTPUT = Array(300).fill("waiting for the database").join("\n");

const gone = (box, pid) =>
  until(
    () => `process ${pid} to end`,
    () => !isRunning(box, pid),
  );

it.each(["KILL", "STOP"])("after a SIG%s to the worker, passes one original and then filters again", async (signal) => {
  const box = installed();
  const script = inTurn(
    bash(`echo ${WORKER} >first; kill -${signal} $(cat first); ${NOISE}`),
    bash(NOISE),
    bash(`echo ${WORKER}`),
  );
  const { replies } = await runClaude(box, script, ["Bash", "Read"]);
  expect(replies[0].text).toBe(NOISE_OUTPUT);
  expect(replies[1].text).toContain("[tof: ");
  const workers = [box.read("../project/first"), replies[2].text].map(Number);
  expect(new Set(workers).size).toBe(2);
  for (const pid of workers) await gone(box, pid);
});

it("leaves no worker behind when Claude Code is ended by SIGKILL", async () => {
  const box = installed();
  const session = runClaude(box, oneByOne(READ, bash(`echo ${WORKER} >worker; kill -9 "$CLAUDE_PID"`)), [
    "Bash",
    "Read",
  ]);
  await expect(session).rejects.toThrow(/ended with null/);
  const pid = Number(box.read("../project/worker"));
  expect(pid).toBeGreaterThan(0);
  await gone(box, pid);
});

it("leaves shell output to the settings hook where the worker cannot start", async () => {
  const box = installed();
  box.write(".local/share/tof/lib/worker-claude.cjs", "process.exit(1)");
  const { replies } = await runClaude(box, inTurn(bash(NOISE), READ), ["Bash", "Read"]);
  expect(replies.map(({ text }) => text.includes("[tof: "))).toEqual([true, false]);
});

it("hands shell output back to the settings hook once the worker keeps failing", async () => {
  const box = installed();
  const breakWorker = bash(`: >~/.local/share/tof/lib/worker-claude.cjs; kill -9 ${WORKER}; ${NOISE}`);
  const { replies, printed } = await runClaude(box, inTurn(breakWorker, bash(NOISE), bash(NOISE), bash(NOISE)), [
    "Bash",
  ]);
  expect(replies.map(({ text }) => text === NOISE_OUTPUT)).toEqual([true, true, true, false]);
  expect(printed).toContain("Run: tof doctor");
});

it("takes a request that is larger than one write to the pipe", async () => {
  const box = installed();
  const write = { tool: "Write", input: { file_path: "big.txt", content: "🙂 a line\n".repeat(400_000) } };
  await runClaude(box, oneByOne(write), ["Write"], { DISABLE_AUTO_COMPACT: "1", DISABLE_COMPACT: "1" });
  expect(box.metrics()).toMatchObject([{ reason: "always-passes" }]);
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { serve } from "./serve.ts";

/** 900 lines that no profile knows, and that do not share their start or their shape. */
const LONG = `awk 'BEGIN { for (i = 1; i <= 900; i++) print (i == 450 ? "warning: disk 7 is slow" : i " copied to the archive" (i % 2 ? " today" : "")) }'`;
/** `timeout` leaves the process group, and this sleep is deaf to SIGTERM. */
const SLEEPER = `timeout 300 sh -c 'trap "" TERM; echo $$ > ~/pid; exec sleep 300'; echo`;

/** A process that has ended may wait a while for its parent. */
const isRunning = (box) => {
  const stat = `/proc/${box.read("pid").trim()}/stat`;
  return existsSync(stat) && !/\) Z /.test(readFileSync(stat, "utf8"));
};
const sleeperStarted = (box) =>
  expect.poll(() => existsSync(box.path("pid")) && box.read("pid") !== "", { timeout: 20_000 }).toBe(true);
const sleeperEnded = (box) => expect.poll(() => isRunning(box), { timeout: 20_000 }).toBe(false);

it("gives both streams in order, with the exit code, and no input", async () => {
  const { text, box } = await serve({ "sub/a": "" });
  const command = "echo one; echo two >&2; echo three > /dev/stderr; cat; printf $PWD; exit 3";
  expect(await text("filtered_shell", { command, cwd: "sub" })).toBe(
    `one\ntwo\nthree\n${box.project}/sub\n[exit code 3]`,
  );
  expect(await text("filtered_shell", { command: "true" })).toBe("[exit code 0]");
});

it("gives each of 120 commands at once its own output and exit code, beside 500 other processes", async () => {
  const others = spawn("sh", ["-c", "for _ in $(seq 500); do sleep 120 & done; echo started; wait"], {
    detached: true,
  });
  onTestFinished(() => void process.kill(-others.pid));
  const [{ text }] = await Promise.all([serve(), once(others.stdout, "data")]);
  const jobs = Array.from({ length: 120 }, (_, job) => job);
  const answers = jobs.map((job) => text("filtered_shell", { command: `sleep 1; echo "job ${job} broke"; exit 3` }));
  expect(await Promise.all(answers)).toEqual(jobs.map((job) => `job ${job} broke\n[exit code 3]`));
});

it.each(["filtered_shell", "smart_test"])("%s calls an exit that it did not see unknown", async (tool) => {
  const command = "printf 'TAP version 13\\nok 1 a\\n1..1\\n'; kill -KILL $PPID; exit 3";
  const { text, isError } = await (await serve()).call(tool, { command });
  expect(text).toMatch(/^TAP version 13\n.*\n\[exit code unknown: .*may be incomplete\]$/s);
  expect(isError).toBe(true);
});

it("cuts long output to head, tail and warnings, by half at aggressive, and recovers it", async () => {
  const { text, recover, box } = await serve();
  const normal = await text("filtered_shell", { command: LONG });
  const aggressive = await text("filtered_shell", { command: LONG, filter_level: "aggressive" });
  for (const answer of [normal, aggressive])
    expect(answer).toMatch(/^1 copied .*warning: disk 7 is slow.*900 copied .*\[exit code 0\]$/s);
  expect(normal.split("\n").length).toBeLessThan(110);
  expect(aggressive.length).toBeLessThan(0.6 * normal.length);
  expect(await recover(normal)).toBe(box.shell(LONG).stdout);
  expect(await recover(normal, { grep: "333 copied" })).toBe("333:333 copied to the archive today\n");
});

it("cuts nothing from a failed command, a short output, or a file", async () => {
  const { text, box } = await serve();
  const whole = box.shell(LONG).stdout;
  box.write("file", whole);
  expect(await text("filtered_shell", { command: `${LONG}; exit 1`, filter_level: "aggressive" })).toBe(
    `${whole}[exit code 1]`,
  );
  expect(await text("filtered_shell", { command: `${LONG}; echo 3 failed` })).toBe(`${whole}3 failed\n[exit code 0]`);
  expect(await text("filtered_shell", { command: "cat ~/file" })).toBe(`${whole}[exit code 0]`);
  expect(await text("filtered_shell", { command: "seq -f '%0120g' 90" })).not.toContain("[tof:");
});

it("caps passthrough at 200 KB, with the errors in between and a handle", async () => {
  const { text, recover } = await serve();
  const answer = await text("filtered_shell", {
    command: "seq 50000; echo 'fatal: é'; seq 50000",
    filter_level: "passthrough",
  });
  expect(Buffer.byteLength(answer)).toBeLessThanOrEqual(200_000);
  expect(answer).toMatch(/^1\n2\n.*\n50001: fatal: é\n.*\n50000\n\[tof: capped at 200 KB/s);
  const [, before, first, last, after] = /(\d+)\n\[tof: capped, lines (\d+)-(\d+).*capped part\]\n(\d+)\n/s
    .exec(answer)
    .map(Number);
  expect([first, last - 50_001]).toEqual([before + 1, after - 1]);
  expect(await recover(answer, { lines: "50000-50002" })).toBe("50000\nfatal: é\n1\n");
});

it("stops endless output, and says so", async () => {
  const { text, isError } = await (await serve()).call("filtered_shell", { command: "yes" });
  expect([isError, text.length < 10_000]).toEqual([true, true]);
  expect(text).toMatch(/\[stopped: more than 8388608 bytes of output/);
});

it("reports progress, and ends all descendants at the timeout", async () => {
  const { call, box } = await serve();
  const messages = [];
  const onprogress = ({ message }) => messages.push(message);
  const answer = await call(
    "filtered_shell",
    { command: `echo started; ${SLEEPER}`, timeout_ms: 2500 },
    { onprogress },
  );
  expect(answer).toEqual({ text: "started\n[stopped: timed out after 2500 ms]", isError: true });
  expect(messages.at(-1)).toMatch(/bytes of output/);
  await sleeperEnded(box);
});

it("does not wait for what a command leaves in the background, and ends it", async () => {
  const { text, box } = await serve();
  expect(await text("filtered_shell", { command: "timeout 300 sleep 300 & echo $! > ~/pid; echo done" })).toBe(
    "done\n[exit code 0]",
  );
  await sleeperEnded(box);
});

it("lets a command clean up at its timeout, and ends a child in a session of its own", async () => {
  const { call, box } = await serve();
  const command = "trap 'echo cleaned up; exit' TERM; setsid sleep 300 & echo $! > ~/pid; wait";
  expect((await call("filtered_shell", { command, timeout_ms: 2000 })).text).toMatch(/^cleaned up\n\[stopped/);
  await sleeperEnded(box);
});

it.each([
  ["the call is cancelled", (_, cancel) => cancel.abort()],
  ["the client leaves", ({ client }) => client.close()],
  ["the server is told to end", ({ pid }) => process.kill(pid, "SIGTERM")],
  ["the server is killed", ({ pid }) => process.kill(pid, "SIGKILL")],
])("ends all descendants when %s", async (_, end) => {
  const server = await serve();
  const cancel = new AbortController();
  const answer = server.call("filtered_shell", { command: SLEEPER }, { signal: cancel.signal }).catch(() => {});
  await sleeperStarted(server.box);
  expect(isRunning(server.box)).toBe(true);
  // On a busy machine, the command can get ahead of the server that started it.
  await server.client.ping();
  await Promise.all([end(server, cancel), answer]);
  await sleeperEnded(server.box);
});

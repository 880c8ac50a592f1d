/** The same chats through the real Vercel AI SDK and the real LangChain, judged by what the model is sent. */
import { fileURLToPath } from "node:url";
import { sandbox } from "@tof/testkit/vitest";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { fileStore, MemoryStore } from "../src/index.ts";
import { handleIn, NOISE, numbered, SOURCE, tapRun } from "./samples.ts";
import { SERVERS } from "./sdks.ts";

// The SDKs run in this process, and would find keys and tracing settings in its environment.
beforeEach(() => {
  const { env } = sandbox();
  for (const name of Object.keys(process.env)) vi.stubEnv(name, env[name]);
});
afterEach(() => {
  vi.useRealTimers();
});

const call = (name, input, returns, id) => () => ({ name, input, returns, ...(id && { id }) });
const start = (returns = NOISE, id) => call("bash", { command: "./start" }, returns, id);
const recover = (at) => (results) => ({ name: "recover_output", input: { handle: handleIn(results[at]) } });
const FULL = { settings: { recovery: { maxSessionBytes: 0 } } };

describe.each(SERVERS)("%s", (_, serve) => {
  const shown = async (steps, options) => (await serve(options).turn({ steps })).results.at(-1);

  it("shortens a result, gives the original back, and reports each once", async () => {
    const reports = [];
    const { results } = await serve({ onReport: (report) => reports.push(report.outcome) }).turn({
      steps: [start(), recover(0)],
    });
    expect(results[1][0]).toMatch(/×400.*error: gave up.*recover_output \d{15}/s);
    expect(results[2]).toEqual([results[1][0], NOISE]);
    expect(reports).toEqual(["replaced", "recovered", "untouched"]);
  });

  it("passes a tool of no known kind, until its kind is named", async () => {
    const steps = [call("lookup", { command: "./start" }, NOISE)];
    expect(await shown(steps)).toEqual([NOISE]);
    expect((await shown(steps, { kinds: { lookup: "shell" } }))[0]).toContain("×400");
  });

  it("gives all of a re-read", async () => {
    const edited = SOURCE.with(60, "export const changed = true;");
    const read = (lines) => call("read_file", { path: "a.ts", offset: null }, numbered(lines));
    const [first, second] = await shown([read(SOURCE), read(edited)]);
    expect(first.length).toBeLessThan(numbered(SOURCE).length);
    expect(edited.filter((line) => !second.includes(line))).toEqual([]);
  });

  it("sends the same bytes after a restart, with any store, and opens each handle from the history", async () => {
    const box = sandbox();
    const first = await serve().turn({ steps: [start(), start({ stdout: tapRun(200), stderr: NOISE, exitCode: 0 })] });
    const before = first.sent.at(-1);
    expect(before.join().match(/recover_output \d{15}/g)).toHaveLength(3);
    const warnings = [];
    const broken = { store: fileStore(box.write("a-file", "")), onWarning: (message) => warnings.push(message) };
    const recoverStderr = (results) => recover(0)([JSON.parse(results[1]).stderr]);
    for (const options of [{}, { store: fileStore(box.path("originals")) }, FULL, broken]) {
      const steps = [recover(0), recoverStderr];
      const { sent, results } = await serve(options).turn({ history: first.history, steps, recoversIn: FULL });
      expect(sent.at(-1).slice(0, before.length)).toEqual(before);
      expect(results.at(-1).slice(2)).toEqual([NOISE, NOISE]);
    }
    expect(warnings).toEqual([expect.stringContaining("The store has failed")]);
  });

  it("renews an original in the store as hours pass, for a process without the history", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    for (const store of [new MemoryStore(), fileStore(sandbox().path("originals"))]) {
      const server = serve({ store });
      const { history, results } = await server.turn({ steps: [start()] });
      const [text] = results[1];
      vi.setSystemTime(Date.now() + 5 * 3_600_000);
      expect(() => store.get(handleIn(text))).toThrow("expired");
      expect((await server.turn({ history })).results).toEqual([[text]]);
      expect(store.get(handleIn(text)).stdout).toBe(NOISE);
    }
  });

  it("never gives one chat what was decided for another", async () => {
    const server = serve();
    const chat = async (returns, more) => (await server.turn({ steps: [start(returns)], ...more })).results[1][0];
    const run = tapRun(200);
    expect(await chat(run, { offersRecovery: false })).toBe(run);
    const shortened = await chat(run);
    expect(shortened).toMatch(/recover_output \d{15}/);
    expect(await chat(run, { offersRecovery: false })).toBe(run);

    vi.stubEnv("TOF_DISABLE", "1");
    expect([await chat(run), await chat(NOISE)]).toEqual([run, NOISE]);
    vi.stubEnv("TOF_DISABLE", undefined);
    expect([await chat(run), await chat(NOISE)]).toEqual([shortened, expect.stringContaining("×400")]);
    expect(handleIn(await chat(NOISE))).not.toBe(handleIn(shortened));
  });

  it("judges each result by its own call, when an id comes again", async () => {
    const cat = call("bash", { command: "cat x" }, NOISE, "same");
    const results = await shown([start(NOISE, "same"), cat, start(NOISE, "same")]);
    expect(results).toEqual([expect.stringContaining("×400"), NOISE, results[0]]);
  });

  it("gives the same text in another call another handle, which its text alone does not tell", async () => {
    const [one, other] = await shown([start(NOISE, "toolu_a"), start(NOISE, "toolu_b")]);
    expect(handleIn(one)).not.toBe(handleIn(other));
  });

  it("reads a list as a command, and passes what it cannot read", async () => {
    const passing = [
      { command: ["terraform", "destroy"] },
      { command: ["cat", "x"] },
      { command: ["bash", "-lc", "cd 'my app' && cat x"] },
      { command: "terraform", args: ["destroy"] },
      { command: ["make", "&&", "cat", "x"] },
      { command: ["make all", "cat x"] },
      { command: [] },
      { command: 7 },
      { script: "terraform destroy" },
    ];
    const filtered = [{ command: ["./start", "--name", "it's mine"] }, { cmd: "./start", args: null }, {}];
    const results = await shown([...passing, ...filtered].map((input) => call("bash", input, NOISE)));
    expect(results).toEqual([...passing.map(() => NOISE), ...filtered.map(() => expect.stringContaining("×400"))]);
  });

  it("passes an interrupted result, and a read whose arguments have another type", async () => {
    const unfinished = [{ interrupted: true }, { timedOut: true }, { signal: "SIGKILL" }].map((how) => ({
      stdout: NOISE,
      ...how,
    }));
    const read = call("read_file", { path: "a.ts", offset: "[23, 34]" }, numbered(SOURCE));
    expect(await shown([...unfinished.map((each) => start(each)), read])).toEqual([
      ...unfinished.map((each) => JSON.stringify(each)),
      numbered(SOURCE),
    ]);
  });

  it("takes stderr for a sign of failure, and filters its noise too", async () => {
    const list = Array.from(
      { length: 900 },
      (_, at) => `step ${(at * 7919).toString(36)} ${"ab".repeat(at % 9)}\n`,
    ).join("");
    for (const [level, stdout] of [
      ["strict", NOISE.replace("error: gave up\n", "")],
      ["aggressive", list],
    ]) {
      const steps = ["", "fatal: not a git repository\n"].map((stderr) => start({ stdout, stderr, exitCode: 0 }));
      const [clean, failed] = (await shown(steps, { settings: { level } })).map((text) => JSON.parse(text));
      expect(clean.stdout).toMatch(/recover_output \d{15}/);
      expect(failed).toEqual({ stdout, stderr: "fatal: not a git repository\n", exitCode: 0 });
    }
    const [noisy] = await shown([start({ stdout: "", stderr: NOISE, exitCode: 1 })]);
    expect(JSON.parse(noisy)).toEqual({
      stdout: "",
      stderr: expect.stringMatching(/×400.*error: gave up/s),
      exitCode: 1,
    });
  });
});

it.each([
  ["ai", /×400.*error: gave up/s],
  ["langchain", /×400.*error: gave up/s],
  ["retire", /retired \d+ old results.*old result removed.*true/s],
])("runs the %s example, built, with no HOME and without leaving a file", (name, printed) => {
  const box = sandbox();
  const example = fileURLToPath(new URL(`../examples/${name}.mjs`, import.meta.url));
  expect(box.run("node", [example], { env: { HOME: undefined, TMPDIR: box.temp } })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(printed),
  });
  expect(box.files(box.root)).toEqual({});
});

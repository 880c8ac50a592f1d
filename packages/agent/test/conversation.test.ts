import { sandbox } from "@tof/testkit/vitest";
import { expect, it, onTestFinished, vi } from "vitest";
import { Calls } from "../src/format.ts";
import { Conversation, fileStore, MemoryStore } from "../src/index.ts";
import { handleIn, NOISE, numbered, SOURCE } from "./samples.ts";

const run = (id = "1") => ({ id, tool: "shell", command: "./start", text: NOISE });
const read = (id, offset) => ({ id, tool: "read", input: { path: "a.ts", offset }, text: numbered(SOURCE) });

it("takes an unpadded first column for line numbers only when told that reads have them", () => {
  const table = { ...read("1"), text: numbered(SOURCE).replace(/^ +/gm, "") };
  expect(new Conversation().filter(table)).toBe(table.text);
  expect(new Conversation({ numberedReads: true }).filter(table)).toContain(`\n${SOURCE[8]}\n10\t${SOURCE[9]}\n`);
});

it("searches an original, reports sizes alone, and tells the model what is wrong with a call", () => {
  const reports = [];
  const tof = new Conversation({ onReport: (report) => reports.push(report) });
  const handle = handleIn(tof.filter(run()));
  expect(tof.recoveryTool.execute({ handle, grep: ["ERROR"], ignoreCase: true })).toBe("401:error: gave up\n");
  expect(tof.recoveryTool.execute({ handle: "0".repeat(15) })).toMatch(/never stored.*again/);
  expect(tof.recoveryTool.execute(null)).toContain("15 digits");
  expect(reports).toMatchObject([
    { outcome: "replaced", bytesIn: NOISE.length },
    { outcome: "recovered", bytesOut: 19 },
  ]);
});

it("passes results through while the memory is full, until originals expire", () => {
  let now = 0;
  const recovery = { ttlMinutes: 1, maxSessionBytes: 15_000 };
  const tof = new Conversation({ store: new MemoryStore(() => now), settings: { recovery } });
  const handle = handleIn(tof.filter(run()));
  expect([tof.filter(run("2")), tof.recoveryTool.execute({ handle })]).toEqual([NOISE, NOISE]);
  now = 60_000;
  expect(tof.recoveryTool.execute({ handle })).toContain("has expired");
  expect(tof.filter(run("3"))).toContain("×400");
});

it("shares originals through a folder", () => {
  const folder = sandbox().path("originals");
  const handle = handleIn(new Conversation({ store: fileStore(folder) }).filter(run()));
  expect(new Conversation({ store: fileStore(folder) }).recoveryTool.execute({ handle })).toBe(NOISE);
});

it("names a wrong setting at once, and loses no result to a fault later", () => {
  expect(() => new Conversation({ settings: { level: "max", levle: 1 } })).toThrow("level, levle");
  const warnings = [];
  const tof = new Conversation({ kinds: { bash: ({ a }) => a.b }, onWarning: (message) => warnings.push(message) });
  expect(tof.filter({ ...run(), ...tof.describe({ name: "bash", input: {} }) })).toBe(NOISE);
  expect(warnings).toEqual([expect.stringContaining("passed through")]);
});

it("by default keeps an original in memory beyond an hour, until its room is needed", () => {
  let now = 0;
  const store = new MemoryStore(() => now);
  const tof = new Conversation({ store });
  const handle = handleIn(tof.filter(run()));
  now = 5 * 3_600_000;
  tof.filter(run("2"));
  expect(tof.recoveryTool.execute({ handle })).toBe(NOISE);
  const large = { stdout: NOISE, command: "", runtime: "agent", profiles: [] };
  store.put("", "1".repeat(15), large, { ttlMinutes: 60, maxSessionBytes: 2.5 * NOISE.length });
  expect(tof.recoveryTool.execute({ handle })).toContain("has expired");
});

it.each([
  ["memory", () => new MemoryStore(), {}],
  ["a folder", () => fileStore(sandbox().path("originals")), {}],
  ["a folder, with a time to live", () => fileStore(sandbox().path("originals")), { recovery: { ttlMinutes: 5 } }],
])("gives the same text again in %s, and never a handle that another text has", (_, makeStore, settings) => {
  const shown = new Conversation().filter(run());
  const tof = new Conversation({ store: makeStore(), settings });
  expect([tof.filter(run()), tof.filter(run()), ...tof.filterAll([run()])]).toEqual([shown, shown, shown]);

  const [store, handle] = [makeStore(), handleIn(shown)];
  const other = { stdout: "another chat's", command: "", runtime: "agent", profiles: [] };
  if (store.putLasting && !settings.recovery) store.putLasting("", handle, other);
  else store.put("", handle, other, { ttlMinutes: 5, maxSessionBytes: 1e6 });
  const colliding = new Conversation({ store, settings, onWarning() {} });
  expect(colliding.filter(run())).toBe(NOISE);
  expect(colliding.filterAll([run()])).toEqual([shown]);
  expect([colliding.recoveryTool.execute({ handle }), store.get(handle).stdout]).toEqual([NOISE, other.stdout]);
});

it("opens an original of the history when the store is full, and in a new process if given that history", () => {
  const options = { settings: { recovery: { maxSessionBytes: 0 } } };
  const tof = new Conversation(options);
  const handle = handleIn(tof.filterAll([run()])[0]);
  expect(tof.recoveryTool.execute({ handle })).toBe(NOISE);
  expect(new Conversation(options).recoveryTool.execute({ handle }, [run("2")])).toContain("never stored");
  expect(new Conversation(options).recoveryTool.execute({ handle }, [run()])).toBe(NOISE);
});

it("warns once of a list as the second argument, and filters as without it", () => {
  const warnings = [];
  const tof = new Conversation({ onWarning: (message) => warnings.push(message) });
  expect([tof.filter(run(), []), tof.filter(run(), [run()])]).toEqual([tof.filter(run()), tof.filter(run())]);
  expect(warnings).toEqual([expect.stringContaining("Call filter(result)")]);
});

it.each([
  { command: ["cat", "x"] },
  { command: { run: "x" } },
  { input: { offset: "[23, 34]" } },
  { interrupted: true },
])("passes a result with %j", (more) => {
  const tof = new Conversation();
  expect([tof.filter({ ...run(), ...more }), ...tof.filterAll([{ ...run(), ...more }])]).toEqual([NOISE, NOISE]);
});

it("passes the results of two calls that share an id in one reply", () => {
  const calls = new Calls(({ input }) => ({ tool: "shell", command: input }));
  calls.addReply(["cat x", "./start"].map((input) => ({ id: "1", name: "bash", input })));
  expect(calls.answeredBy("1").tool).toBe("other");
});

it.each(["filter", "filterAll"])(
  "retires the results of a loop that calls %s, and each handle gives the original",
  (method) => {
    const folder = sandbox().path("originals");
    const tof = new Conversation({ store: fileStore(folder) });
    const results = [{ ...run(), text: NOISE + SOURCE.join("\n") }, ...["2", "3", "4", "5", "6"].map((id) => read(id))];
    const history = results.flatMap((result) => [
      { role: "assistant", text: "Next.", thinking: "Which one?", calls: [result.id] },
      { role: "tool", ...result, text: method === "filter" ? tof.filter(result) : result.text },
    ]);
    const { messages, retired } = tof.retire(history, { budget: 15_000 });
    expect(retired).toBe(5);
    expect(messages.at(0)).toEqual({ role: "assistant", text: "Next.", calls: ["1"] });
    expect(messages.at(-1)).toEqual(history.at(-1));
    expect(handleIn(messages[1].text)).toBe(handleIn(new Conversation().filter(results[0])));
    const { execute } = new Conversation({ store: fileStore(folder) }).recoveryTool;
    expect([1, 3].map((at) => execute({ handle: handleIn(messages[at].text) }))).toEqual([
      results[0].text,
      history[3].text,
    ]);
  },
);

it("names a wrong budget or store limit, and gives back messages that it cannot read", () => {
  const tof = new Conversation({ store: fileStore(sandbox().path("originals")) });
  for (const options of [undefined, 1000, { budget: "1000" }, { budget: 1000, contextTokens: Number.NaN }])
    expect(() => tof.retire([], options)).toThrow("positive number of tokens");
  expect(() => fileStore("x", { idleDays: 0 })).toThrow("idleDays");
  const messages = [{ role: "tool", id: "1", tool: "shell" }];
  expect(tof.retire(messages, { budget: 1 })).toMatchObject({ messages, retired: 0, reason: "fault" });
});

it("makes room in a folder with what has been idle longest, and never with what is in use", () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const tof = new Conversation({ store: fileStore(sandbox().path("originals"), { maxTotalBytes: 30_000 }) });
  const [idle, active] = [tof.filter(run("1")), tof.filter(run("2"))];
  expect(tof.filter(run("3"))).toBe(NOISE);
  vi.setSystemTime(Date.now() + 3_600_000);
  tof.retire([{ role: "tool", ...run("2"), text: active }], { budget: 1000 });
  const texts = [idle, active, tof.filter(run("3"))].map((text) =>
    tof.recoveryTool.execute({ handle: handleIn(text) }),
  );
  expect(texts).toEqual([expect.stringContaining("expired"), NOISE, NOISE]);
});

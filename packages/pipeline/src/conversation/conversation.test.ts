import { filter } from "@tof/core";
import { sandbox } from "@tof/testkit/vitest";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { Conversation, configFrom, createHost, dryServices, handle, Views } from "../index.ts";

// These tests are about what the pipeline does around a verdict, so most of them dictate the verdict.
vi.mock("@tof/core", async (original) => {
  const core = await original();
  class ListingIndex {
    update(exchanges) {
      this.ids = exchanges.map(({ id }) => id);
    }
  }
  return { ...core, filter: vi.fn(core.filter), ContextIndex: ListingIndex };
});
beforeEach(() => void filter.mockReset());

const MINUTE = 60_000;
const NOISE = "waiting for the database\n".repeat(100);
const REFERENCE = "[tof: lines 1-100 are unchanged]";
const shell = { command: "./wait", stdout: NOISE, exitCode: 0 };
const tool = (kind, input, stdout = NOISE) => ({ tool: kind, input, command: "", stdout, exitCode: null });
const read = tool("read", { path: "a.ts" });
const exchange = (id, more) => ({ id, tool: "read", text: NOISE, ...more });
const answerWith = (verdict) => filter.mockReturnValue({ kind: "filtered", text: REFERENCE, profiles: [], ...verdict });

function setUp(file = {}) {
  const [stored, metrics, clock] = [[], [], { now: 1000 * MINUTE }];
  const services = {
    ...dryServices(
      () => configFrom({ mode: "safe", ...file }),
      () => clock.now,
    ),
    store: { put: (_, handle, original) => stored.push({ handle, ...original }) },
    record: (metric) => metrics.push(metric),
  };
  const conversation = new Conversation(services);
  const caller = { runtime: "agent", session: "s", cwd: undefined };
  const send = (call) => conversation.handle({ ...caller, recoverCommand: "recover", result: read, ...call });
  /** The ids that the engine may refer to. */
  const offered = (id, context, more) => {
    send({ id, context, ...more });
    return filter.mock.lastCall[1].context?.ids;
  };
  return { conversation, send, offered, stored, metrics, clock, views: new Views(caller, services) };
}

it("filters, stores and counts with no file or HOME", () => {
  const { send, stored, metrics } = setUp();
  const { text, handle } = send({ result: shell });
  expect(text).toContain(`recover ${handle}`);
  expect(stored).toMatchObject([{ handle, stdout: NOISE }]);
  expect(metrics).toMatchObject([{ kind: "shell", outcome: "replaced", handle, bytesIn: 2500 }]);
});

it.each(["edit", "write", "agent", "other"])("passes a result of the kind %s, and counts it", (kind) => {
  const { send, metrics } = setUp();
  expect(send({ result: tool(kind) }).reason).toBe("always-passes");
  expect(metrics).toMatchObject([{ kind, outcome: "untouched", bytesIn: 2500, bytesOut: 2500 }]);
});

it("stores nothing for a text that is whole", () => {
  const { send, stored } = setUp();
  answerWith({ isWhole: true });
  expect(send()).toEqual({ kind: "replaced", text: REFERENCE, profiles: [] });
  expect(stored).toEqual([]);
});

it("shows an agent that cannot follow a footer only what is whole", () => {
  const { send, offered, stored, clock } = setUp();
  expect(send({ result: shell, cannotRecover: true }).reason).toBe("cannot-recover");
  answerWith({ isWhole: true });
  expect(send({ cannotRecover: true }).kind).toBe("replaced");
  expect(offered("b", [exchange("a", { time: clock.now })], { cannotRecover: true })).toBeUndefined();
  expect(stored).toEqual([]);
});

describe("a reference's targets", () => {
  const [a, b, c, d] = ["a", "b", "c", "d"].map((id) => exchange(id));

  it("end at a pause of five minutes", () => {
    const { offered, clock } = setUp();
    offered("a", []);
    clock.now += 5 * MINUTE - 1;
    expect(offered("b", [a])).toEqual(["a"]);
    clock.now += 4 * MINUTE;
    expect(offered("c", [a, b])).toEqual(["a", "b"]);
    clock.now += 5 * MINUTE;
    expect(offered("d", [a, b, c])).toEqual([]);
    expect(offered("e", [a, b, c, d])).toEqual(["d"]);
  });

  it("leave out what was there before the conversation was, unless its times are given", () => {
    const { offered, clock } = setUp();
    expect(offered("c", [a, b])).toEqual([]);
    expect(offered("d", [a, b, c])).toEqual(["c"]);
    const timed = [9, 4, 1].map((ago) => exchange(`${ago}`, { time: clock.now - ago * MINUTE }));
    expect(setUp().offered("e", timed)).toEqual(["4", "1"]);
  });

  it("take in results that never came by, unless a pause may have followed them", () => {
    const { offered, clock } = setUp();
    offered("a", []);
    expect(offered("c", [a, b])).toEqual(["a", "b"]);
    clock.now += 5 * MINUTE;
    expect(offered("e", [a, b, c, d])).toEqual([]);
  });

  it("leave out what another branch brings back", () => {
    const { offered } = setUp();
    offered("a", []);
    offered("c", [a, b]);
    expect(offered("e", [a, d])).toEqual([]);
  });

  it("never hold the call itself, and need its id", () => {
    const { offered } = setUp();
    offered("a", []);
    expect(offered("b", [a, b])).toEqual(["a"]);
    expect(offered(undefined, [a, b])).toBeUndefined();
  });
});

describe("a reference that has lost a target", () => {
  const [target, referring] = [exchange("a"), exchange("b", { text: REFERENCE })];
  function refer() {
    const set = setUp();
    set.send({ id: "a", context: [] });
    answerWith({ targets: ["a"] });
    set.send({ id: "b", context: [target] });
    return set;
  }

  it.each([
    ["the target is gone", [referring], true],
    ["the target was cleared", [exchange("a", { text: "[cleared]" }), referring], true],
    ["the target is there", [target, referring], false],
    ["the target was only trimmed", [exchange("a", { text: NOISE.trimEnd() }), referring], false],
    ["both are gone", [], false],
    ["the full text is back", [exchange("b")], false],
  ])("is told apart when %s", (_, context, isLost) => {
    expect(refer().conversation.lostReferences(context)).toEqual(isLost ? [{ id: "b", fullText: NOISE }] : []);
  });

  it("is named until it is repaired", () => {
    const { conversation } = refer();
    conversation.lostReferences([referring]);
    expect(conversation.lostReferences([referring])).toHaveLength(1);
    conversation.repaired("b");
    expect(conversation.lostReferences([referring])).toEqual([]);
  });

  it.each([
    [NOISE, 256],
    ["x".repeat(100_000), 20],
  ])("is remembered within bounds, the newest first (%#)", (stdout, remembered) => {
    const { conversation, send } = refer();
    const ids = Array.from({ length: 300 }, (_, at) => `call ${at}`);
    for (const id of ids) send({ id, context: [target], result: { ...read, stdout } });
    const lost = conversation.lostReferences(ids.map((id) => ({ ...referring, id })));
    expect(lost.map(({ id }) => id)).toEqual(ids.slice(-remembered));
  });
});

describe("a marker in a write or an edit", () => {
  const write = tool("write", { path: "a.ts", content: `one\n${REFERENCE}\n` }, "ok");

  it.each([
    ["a write", write],
    ["an edit's new text", tool("edit", { path: "a.ts", edits: [{ old: "one", new: REFERENCE }] })],
    ["an edit's old text", tool("edit", { path: "a.ts", edits: [{ old: REFERENCE, new: "one" }] })],
    ["a patch", tool("edit", { path: "a.ts", patch: `@@\n+${REFERENCE}\n` })],
  ])("in %s warns once, and stops the filtering of reads alone", (_, result) => {
    const { send } = setUp();
    expect(send({ result }).warning).toContain("a.ts");
    expect(send({ result }).warning).toBeUndefined();
    expect(send().reason).toBe("marker-copied");
    expect(send({ result: shell }).kind).toBe("replaced");
    expect(filter.mock.lastCall[1].settings.profiles).toEqual({ "line-numbers": false, references: false });
  });

  it("is found in the context too", () => {
    const outcome = setUp().send({ id: "b", context: [exchange("a", { tool: "write", input: write.input })] });
    expect(outcome).toMatchObject({ reason: "marker-copied", warning: expect.stringContaining("a.ts") });
  });

  it("is not a mention of one within a line", () => {
    const result = tool("write", { content: `const marker = "${REFERENCE}";` });
    expect(setUp().send({ result }).warning).toBeUndefined();
  });

  it("holds for a session's later hooks, and for no other session", () => {
    const host = createHost(sandbox().env);
    const send = (session, result) =>
      handle({ runtime: "agent", optedIn: "safe", session, result, recoverCommand: "recover" }, host);
    answerWith({ isWhole: true });
    send("s", write);
    expect([send("s", read).kind, send("t", read).kind]).toEqual(["untouched", "replaced"]);
  });
});

describe("a view", () => {
  it.each([
    [{}, { command: "npm test", profiles: ["jest"] }, undefined],
    [{ mode: "off" }, {}, "off"],
    [{ mode: "observe" }, {}, "observe"],
    [{}, { command: "./deploy.sh" }, "deployment"],
    [{ commands: { make: "passthrough" } }, { command: "make test" }, "passthrough"],
    [{ profiles: { jest: false } }, { profiles: ["jest"] }, "profile-disabled"],
  ])("obeys %j for %j", (file, subject, reason) => {
    expect(setUp(file).views.policy(subject).refusal?.reason).toBe(reason);
  });

  it("is stored and counted like a filtered result", () => {
    const { views, stored, metrics } = setUp();
    const { handle } = views.store(NOISE, "npm test");
    views.count(NOISE, "short", { tool: "smart_test", outcome: "replaced", profiles: [], handle });
    expect(stored).toMatchObject([{ handle, stdout: NOISE, command: "npm test" }]);
    expect(metrics).toMatchObject([{ runtime: "agent", handle, bytesIn: 2500, bytesOut: 5 }]);
  });
});

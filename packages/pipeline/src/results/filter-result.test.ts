import { filter } from "@tof/core";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { configFrom, dryServices, filterResult, Views } from "../index.ts";

// These tests are about what the pipeline does around a verdict, so some of them dictate the verdict.
vi.mock("@tof/core", async (original) => {
  const core = await original();
  return { ...core, filter: vi.fn(core.filter) };
});
beforeEach(() => void filter.mockReset());

const NOISE = "waiting for the database\n".repeat(100);
const shell = { command: "./wait", stdout: NOISE, exitCode: 0 };
const tool = (kind, input, stdout = NOISE) => ({ tool: kind, input, command: "", stdout, exitCode: null });
const read = tool("read", { path: "a.ts" });
const answerWith = (verdict) => filter.mockReturnValue({ kind: "filtered", text: "SHORT", profiles: [], ...verdict });

function setUp(file = {}) {
  const [stored, metrics] = [[], []];
  const services = {
    ...dryServices(() => configFrom({ mode: "safe", ...file })),
    store: { put: (_, handle, original) => stored.push({ handle, ...original }) },
    record: (metric) => metrics.push(metric),
  };
  const caller = { runtime: "agent", session: "s", cwd: undefined };
  const send = (call) => filterResult({ ...caller, recoverCommand: "recover", result: read, ...call }, services);
  return { send, stored, metrics, views: new Views(caller, services) };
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
  expect(send()).toMatchObject({ kind: "replaced", text: "SHORT" });
  expect(stored).toEqual([]);
});

it("shows an agent that cannot follow a footer only what is whole", () => {
  const { send, stored } = setUp();
  expect(send({ result: shell, cannotRecover: true }).text).toBe(
    "waiting for the database\n[tof: line above ×100, lines 1-100]\n",
  );
  expect(stored).toEqual([]);
});

it("keeps the runtime's own words around a replacement, and off the footer's line", () => {
  const { send } = setUp();
  answerWith();
  expect(send({ head: "Exit code 1\n", tail: "\nnote" }).text).toBe("Exit code 1\nSHORT\nnote");
  expect(send({ tail: "<exit 1>" }).text).toBe("SHORT\n<exit 1>");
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

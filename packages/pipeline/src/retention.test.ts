import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { cleanUp, createHost, endSession, fileServices, filterResult, keepAlive, recover, storeOf } from "./index.ts";

const NOISE = "waiting for the database\n".repeat(100);
const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

function setUp(config = {}) {
  const box = sandbox();
  box.write(".config/tof/config.json", { mode: "safe", ...config });
  const clock = { now: Date.now() };
  const host = { ...createHost(box.env), now: () => clock.now };
  const send = (call = {}, stdout = NOISE) => {
    const result = { command: "./wait", stdout, exitCode: 0 };
    const usual = { runtime: "agent", session: "s", cwd: box.project, recoverCommand: "tof-recover", result };
    return filterResult({ ...usual, ...call }, fileServices(host)).handle;
  };
  const opens = (handle) => storeOf(host).liveHandles().has(handle);
  return { clock, host, send, opens, end: () => endSession(host, "s", box.project) };
}

it("keeps what the transcript holds past the session's end, and nothing else", () => {
  const { send, opens, end, host } = setUp();
  const handles = [send({ isInTranscript: true }), send()];
  expect(handles.map(opens)).toEqual([true, true]);
  end();
  expect(handles.map(opens)).toEqual([true, false]);
  expect(cleanUp(host, true).entries).toBe(1);
});

it.each([{ level: "strict" }, { recovery: { ttlMinutes: 60 } }, { recovery: { mode: "ephemeral" } }])(
  "with %j, ends every original with its session or its hour",
  (config) => {
    const { clock, send, opens, end } = setUp(config);
    const first = send({ isInTranscript: true });
    clock.now += 59 * MINUTE;
    const second = send({ isInTranscript: true });
    clock.now += MINUTE;
    expect([first, second].map(opens)).toEqual([false, true]);
    end();
    expect(opens(second)).toBe(false);
  },
);

it("counts a result that passes, a recovery, a resume and a session's end as activity", () => {
  const { clock, host, send, opens, end } = setUp();
  const handle = send({ isInTranscript: true });
  const activities = [
    () => send({}, "done\n"),
    () => recover(host, { handle, cwd: undefined, view: ({ stdout }) => stdout }),
    () => keepAlive(host, "s"),
    end,
    () => keepAlive(host, "fork", [handle]),
    () => send({ session: "fork" }, "done\n"),
  ];
  for (const act of [...activities, () => {}]) {
    clock.now += 29 * DAY;
    cleanUp(host);
    expect(opens(handle)).toBe(true);
    act();
  }
  clock.now += DAY;
  expect(cleanUp(host).entries).toBe(1);
});

it("keeps an original that ends with its session for as long as that is in use", () => {
  const { clock, send, opens } = setUp();
  const handle = send();
  for (let hour = 0; hour < 3; hour++) {
    clock.now += 59 * MINUTE;
    send({}, "done\n");
  }
  expect(opens(handle)).toBe(true);
  clock.now += 60 * MINUTE;
  expect(opens(handle)).toBe(false);
});

it.each([true, false])("goes on filtering past 32 MiB, where isInTranscript is %s", (isInTranscript) => {
  const { send } = setUp();
  const native = "x".repeat(12 * 1024 * 1024);
  for (let count = 0; count < 3; count++) expect(send({ isInTranscript, native })).toMatch(/^\d{15}$/);
});

import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { createHost, endSession, fileServices, filterResult, retireResults, storeOf, switchOff } from "../index.ts";
import { handlesIn, isStub } from "./stub.ts";

const textOf = (name, count = 600) =>
  Array.from({ length: count }, (_, at) => `${name} holds ${at * 7} units\n`).join("");
const resultOf = (name) => ({ command: `./list ${name}`, text: textOf(name), isAnswered: true });
const LATER = Array.from({ length: 30 }, (_, at) => resultOf(`depot${at}`));

function setUp(settings = {}) {
  const box = sandbox();
  box.write(".config/tof/config.json", { mode: "safe", retire: true, ...settings });
  const host = createHost(box.env);
  const caller = { runtime: "agent", session: "s", cwd: box.project, recoverCommand: "tof-recover" };
  const retire = (...oldest) =>
    retireResults(
      { results: [...oldest, ...LATER], contextTokens: 160_000, thresholdTokens: 160_000 },
      caller,
      fileServices(host),
    );
  const filter = (command, stdout) =>
    filterResult({ ...caller, isInTranscript: true, result: { command, stdout, exitCode: 0 } }, fileServices(host));
  const follow = ({ text }) => storeOf(host).get(handlesIn(text)[0]).stdout;
  return { box, host, retire, filter, follow };
}

it("stores each result so that it outlasts the session, and counts one retirement", () => {
  const { box, host, retire, follow } = setUp();
  const { stubs, message } = retire();
  endSession(host, "s", box.project);
  expect(stubs.length).toBeGreaterThan(20);
  for (const stub of stubs) expect([isStub(stub.text), follow(stub)]).toEqual([true, LATER[stub.index].text]);
  expect(message).toMatch(/^retired 2\d old results, 160k → \d\dk tokens\. Every message was kept\.$/);
  expect(box.metrics()).toMatchObject([{ outcome: "retired", results: stubs.length }]);
});

it("keeps the handle of a filtered result, and takes none from a result that only quotes it", () => {
  const { retire, filter, follow } = setUp();
  const original = textOf("shelf") + "waiting for the database\n".repeat(200);
  const { text, handle } = filter("./count", original);
  const { stubs } = retire(
    { command: "./count", text, isAnswered: true },
    { command: "cat notes", text, isAnswered: true },
  );
  expect(stubs[0].text).toBe(`[tof: old result removed to make room, 800 lines] original: tof-recover ${handle}`);
  expect(stubs.slice(0, 2).map(follow)).toEqual([original, text]);
});

it.each([
  [{ retire: false }, "off"],
  [{ mode: "observe" }, "off"],
  [{ mode: "off" }, "off"],
  [{ level: "strict" }, "would-not-last"],
  [{ recovery: { ttlMinutes: 5 } }, "would-not-last"],
  [{ tools: { shell: false } }, "too-little"],
  [{ commands: { "./list": "passthrough" } }, "too-little"],
])("retires nothing with the settings %j", (settings, reason) => {
  expect(setUp(settings).retire()).toEqual({ kind: "untouched", reason });
});

it("obeys tof off, and a repository that says no but not one that says yes", () => {
  const [switched, declining, pushing] = [setUp(), setUp(), setUp({ retire: undefined })];
  switchOff(switched.host.paths, "agent");
  declining.box.write(`${declining.box.project}/.tof.json`, { retire: false });
  pushing.box.write(`${pushing.box.project}/.tof.json`, { retire: true });
  for (const { retire } of [switched, declining, pushing]) expect(retire().reason).toBe("off");
});

it("retires nothing that it could not store", () => {
  const { box, retire } = setUp();
  box.write(".local/state/tof/recovery", "a file in the way");
  expect(retire().reason).toBe("store-failed");
});

import { execFile } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { newHandle, RecoveryStore, sessionKey } from "./index.ts";

const DAY = 86_400_000;
const TIMED = { ttlMinutes: 60, maxSessionBytes: 1_000_000 };
const problem = (name) => expect.objectContaining({ problem: name });
const original = (stdout) => ({ stdout, command: "x", runtime: "test", profiles: [] });

function setUp(limits?) {
  const box = sandbox();
  const clock = { now: 20_000 * DAY };
  const store = new RecoveryStore(box.path("store"), () => clock.now, limits);
  const put = (stdout, session = "s", handle = newHandle()) => {
    clock.now += 1000;
    store.putLasting(session, handle, original(stdout));
    return handle;
  };
  return { box, clock, store, put };
}

it("keeps an original for 30 days after its conversation was last active", () => {
  const { box, clock, store, put } = setUp();
  const [idle, used, active] = [put("idle", "a"), put("used", "b"), put("active", "c")];
  clock.now += 29 * DAY;
  store.noteUse(store.get(used));
  store.keepAlive("c");
  expect(store.removeExpired().entries).toBe(0);

  clock.now += 30 * DAY - 1;
  expect(() => store.get(idle)).toThrow(problem("expired"));
  expect(store.liveHandles()).toEqual(new Set([used, active]));
  expect(store.removeExpired().entries).toBe(1);
  expect(store.get(active)).toMatchObject({ stdout: "active", expiresAt: clock.now + 1 });

  clock.now += 1;
  expect(store.removeExpired().entries).toBe(2);
  expect(fs.readdirSync(box.path("store"))).toEqual([]);
});

it("removes expired conversations as it stores, for runtimes that never end a session", () => {
  const { clock, store, put } = setUp();
  const old = put("old", "a");
  clock.now += 31 * DAY;
  put("new", "b");
  expect(store.isLasting(old)).toBe(false);
});

it("evicts whole conversations, the longest idle first, and never the writer's", () => {
  const { store, put, clock } = setUp({ idleDays: 30, maxTotalBytes: 1_000_000 });
  const text = "x".repeat(150_000);
  const [a, b, c] = ["a", "b", "c"].map((session) => [put(text, session), put(text, session)]);
  clock.now += 1000;
  store.keepAlive("a");
  const d = [put(text, "d")];
  expect(store.liveHandles()).toEqual(new Set([...a, ...c, ...d]));
  expect(() => store.get(b[0])).toThrow(problem("not-found"));

  expect(() => put("x".repeat(900_000), "d")).toThrow(problem("full"));
  expect(store.usage().entries).toBe(5);
  c.push(put(text, "c"), put(text, "c"));
  expect(store.liveHandles()).toEqual(new Set([...c, ...d]));
  expect(store.usage().bytes).toBeLessThan(1_000_000);
});

it("lets a fork hold the originals that its footers name, and no others", () => {
  const { clock, store, put } = setUp();
  const [named, other, timed] = [put("named", "parent"), put("other", "parent"), newHandle()];
  store.put("parent", timed, original("timed"), TIMED);
  expect([named, timed, "../x"].map((handle) => store.isLasting(handle))).toEqual([true, false, false]);
  expect(store.keepAlive("fork", [named, named, timed, newHandle(), "../x"])).toEqual([named]);
  expect(store.usage().entries).toBe(3);

  clock.now += 20 * DAY;
  store.keepAlive("fork");
  clock.now += 20 * DAY;
  expect(store.get(named).stdout).toBe("named");
  store.removeExpired();
  expect(() => store.get(other)).toThrow(problem("not-found"));
  store.noteUse(store.get(named));
  clock.now += 20 * DAY;
  expect(store.get(named).stdout).toBe("named");
  expect(store.removeSession("fork").entries).toBe(1);
});

it("holds both kinds for one session, and ends only the timed ones with it", () => {
  const { store, put, clock } = setUp();
  const [first, timed] = [put("first"), newHandle()];
  clock.now += 1;
  store.put("s", timed, original("timed"), TIMED);
  const last = put("last");
  expect(store.latest("s", 2).map(({ stdout }) => stdout)).toEqual(["last", "timed"]);
  expect(store.removeTimed("s").entries).toBe(1);
  expect(store.liveHandles()).toEqual(new Set([first, last]));
});

it("renews a handle that is put again, without storing it twice", () => {
  const { box, clock, store, put } = setUp();
  const handle = put("same");
  const files = box.files("store");
  clock.now += 20 * DAY;
  put("same", "s", handle);
  expect(box.files("store")).toEqual(files);
  clock.now += 20 * DAY;
  put("same", "t", handle);
  expect(store.removeSession("s").entries).toBe(0);
  expect(store.get(handle).stdout).toBe("same");
});

it("lets processes put the same handles at once, of either kind, while another cleans", async () => {
  const { box } = setUp();
  const script = `
    import { RecoveryStore } from ${JSON.stringify(new URL("index.ts", import.meta.url).href)};
    const store = new RecoveryStore(process.argv[1]);
    const original = { stdout: "x".repeat(5000), command: "x", runtime: "test", profiles: [] };
    for (let at = 0; at < 300; at++) {
      const [lasting, timed] = [1e14, 2e14].map((first) => String(first + (at % 100)));
      store.putLasting("s", lasting, original);
      store.put("s", timed, original, ${JSON.stringify(TIMED)});
      store.putLasting(String(process.pid), String(9e14 + process.pid), original);
      if (at % 20 === 19) store.removeSession(String(process.pid));
      for (const handle of [lasting, timed]) if (store.get(handle).stdout !== original.stdout) process.exit(1);
    }`;
  const args = ["--import", "tsx", "--input-type=module", "-e", script, box.path("store")];
  await Promise.all([1, 2].map(() => promisify(execFile)(process.execPath, args)));
  expect(new RecoveryStore(box.path("store")).usage().entries).toBe(200);
});

it("keeps its files private, follows no link, and removes only its own", () => {
  const { box, store, put } = setUp();
  put("a");
  const modes = fs.readdirSync(store.root, { recursive: true }).map((name) => fs.statSync(join(store.root, name)).mode);
  expect(new Set(modes.map((mode) => mode & 0o777))).toEqual(new Set([0o700, 0o600]));
  box.write("store/lasting-1/originals/notes.txt", "mine");
  expect(store.removeAll().entries).toBe(1);
  expect(Object.values(box.files("store"))).toEqual(["mine"]);

  fs.renameSync(box.path("store/lasting-1"), box.path("elsewhere"));
  fs.symlinkSync(box.path("elsewhere"), box.path("store/lasting-1"));
  expect(() => put("secret")).toThrow(problem("unsafe"));
  expect(Object.values(box.files("elsewhere"))).toEqual(["mine"]);
});

it("keeps what is stored after a line that a full disk cut short", () => {
  const { box, store, put } = setUp();
  put("before");
  fs.appendFileSync(box.path(`store/lasting-1/conversations/${sessionKey("s")}`), "123456789012345 7");
  const after = put("after");
  put("other", "t");
  store.removeSession("t");
  expect(store.get(after).stdout).toBe("after");
  expect(store.usage().entries).toBe(2);
});

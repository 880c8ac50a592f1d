import * as fs from "node:fs";
import { join } from "node:path";
import { sandbox } from "@tof/testkit/vitest";
import fc from "fast-check";
import { expect, it } from "vitest";
import { newHandle, RecoveryStore, selectLines, sessionKey } from "./index.ts";

const LIMITS = { ttlMinutes: 60, maxSessionBytes: 1_000_000 };
const problem = (name) => expect.objectContaining({ problem: name });

function setUp() {
  const box = sandbox();
  const clock = { now: 1_000_000 };
  const store = new RecoveryStore(box.path("store"), () => clock.now);
  const put = (stdout, session = "s", limits = LIMITS) => {
    const handle = newHandle();
    store.put(session, handle, { stdout, command: "x", runtime: "test", profiles: [] }, limits);
    return handle;
  };
  return { box, clock, store, put };
}

it("gives back any text exactly, under any session id", () => {
  const { box, store, put } = setUp();
  const codeUnits = fc.array(fc.integer({ min: 0, max: 0xffff })).map((codes) => String.fromCharCode(...codes));
  const session = fc.oneof(fc.string(), fc.constant("../../escape"));
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: "binary" }), codeUnits),
      session,
      (text, id) => store.get(put(text, id)).stdout === text,
    ),
    { seed: 1, numRuns: 150 },
  );
  expect(fs.readdirSync(box.home)).toEqual(["store"]);
});

it("keeps folders at 0700 and files at 0600", () => {
  const { box, store, put } = setUp();
  put("a");
  const paths = [store.root, join(store.root, sessionKey("s")), join(store.root, Object.keys(box.files("store"))[0])];
  expect(paths.map((path) => fs.statSync(path).mode & 0o777)).toEqual([0o700, 0o700, 0o600]);
});

it("refuses when the quota is full, and evicts nothing", () => {
  const { store, put, clock } = setUp();
  const first = put("a".repeat(600_000));
  expect(() => put("b".repeat(600_000))).toThrow(problem("full"));
  expect(store.get(first).stdout).toHaveLength(600_000);
  expect(store.usage().entries).toBe(1);
  put("c".repeat(600_000), "another session");
  clock.now += 3_600_000;
  put("b".repeat(600_000));
});

it("expires entries, and removes only its own files", () => {
  const { box, store, put, clock } = setUp();
  const old = put("old");
  clock.now += 3_599_999;
  const [young, other] = [put("young"), put("other", "t")];
  box.write(`store/${sessionKey("s")}/notes.txt`, "mine");
  clock.now += 1;
  expect(() => store.get(old)).toThrow(problem("expired"));
  expect(store.removeExpired().entries).toBe(1);
  expect(store.removeSession("t").entries).toBe(1);
  expect(() => store.get(other)).toThrow(problem("not-found"));
  expect(store.get(young).stdout).toBe("young");
  store.removeAll();
  expect(Object.values(box.files("store"))).toEqual(["mine"]);
});

it("renews a handle that is put again, and counts it once against the quota", () => {
  const { box, store, clock } = setUp();
  const handle = newHandle();
  const original = { stdout: "a".repeat(600_000), command: "x", runtime: "test", profiles: [] };
  for (const wait of [0, 0, 3_000_000, 3_000_000, 1]) {
    clock.now += wait;
    store.put("s", handle, original, LIMITS);
  }
  expect(store.get(handle).expiresAt).toBe(clock.now + 3_600_000);
  expect(store.usage().entries).toBe(1);
  expect(Object.keys(box.files("store")).filter((name) => name.endsWith(".json")).length).toBeLessThanOrEqual(2);
});

it("extends the entries of one session", () => {
  const { store, put, clock } = setUp();
  const [extended] = [put("a"), put("b", "t")];
  clock.now += 3_000_000;
  store.extendTimed("s", 60);
  clock.now += 3_599_999;
  expect(store.removeExpired().entries).toBe(1);
  expect(store.get(extended).stdout).toBe("a");
  clock.now += 1;
  expect(store.removeExpired().entries).toBe(1);
  expect(fs.readdirSync(store.root)).toEqual([]);
});

it.each(["store", `store/${sessionKey("s")}`])("follows no link planted at %s", (link) => {
  const { box, put } = setUp();
  fs.mkdirSync(box.path("elsewhere"), { mode: 0o700 });
  if (link !== "store") fs.mkdirSync(box.path("store"), { mode: 0o700 });
  fs.symlinkSync(box.path("elsewhere"), box.path(link));
  expect(() => put("secret")).toThrow(problem("unsafe"));
  expect(box.files("elsewhere")).toEqual({});
});

it("reads no entry that was swapped for a link, and uses no store that others can read", () => {
  const { box, store, put } = setUp();
  const handle = put("a");
  const path = join(store.root, Object.keys(box.files("store"))[0]);
  fs.renameSync(path, box.path("moved"));
  fs.symlinkSync(box.path("moved"), path);
  expect(() => store.get(handle)).toThrow(problem("unsafe"));
  fs.chmodSync(store.root, 0o755);
  expect(() => put("b")).toThrow(problem("unsafe"));
});

it("takes no path for a handle", () => {
  expect(() => setUp().store.get("../../etc/passwd")).toThrow(problem("bad-handle"));
});

it("opens an entry of format 1, and says so of a newer one", () => {
  const { box, store, put } = setUp();
  put("a");
  const write = (handle, text) =>
    fs.writeFileSync(box.path(`store/${sessionKey("s")}/${handle}-9000000-99.json`), text, { mode: 0o600 });
  write(
    "111111111111111",
    '{"version":1,"handle":"111111111111111","createdAt":1,"expiresAt":9000000,"stdout":"x\\n","command":"c","runtime":"r","profiles":[]}',
  );
  write("222222222222222", '{"version":2}');
  expect(store.get("111111111111111").stdout).toBe("x\n");
  expect(() => store.get("222222222222222")).toThrow(/newer tof/);
});

it("selects lines by number and by plain text", () => {
  const text = "a.\r\nb\n\x1b[31ma\x1b[0m.\nab";
  expect(selectLines(text, { lines: { first: 1, last: 2 } })).toBe("a.\r\nb\n");
  expect(selectLines(text, { grep: "a." })).toBe("1:a.\r\n3:\x1b[31ma\x1b[0m.\n");
  expect(selectLines(text, { grep: "b", lines: { first: 3, last: 99 } })).toBe("4:ab\n");
});

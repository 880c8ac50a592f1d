import { chmodSync, cpSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { TOF_BIN } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";

const OUTPUT = `start\nFAIL a\nbetween\npass b\n${"waiting for the database\n".repeat(400)}fail c\n`;

function stored(box = sandbox()) {
  const [handle] = /\d{15}/.exec(box.tof(["filter"], { input: OUTPUT }).stdout);
  return { box, handle, recover: (...args) => box.tof(["recover", handle, ...args]) };
}

it("finds any of several texts, in either case, with the lines around them", () => {
  const { recover } = stored();
  expect(recover("--grep", "fail", "--grep", "pass").stdout).toBe("4:pass b\n405:fail c\n");
  expect(recover("-i", "-C1", "--grep", "fail", "--grep", "PASS").stdout).toBe(
    "1-start\n2:FAIL a\n3-between\n4:pass b\n5-waiting for the database\n--\n404-waiting for the database\n405:fail c\n",
  );
  expect([recover("-i").status, recover("--grep", "a", "-C", "x").status]).toEqual([2, 2]);
});

it("exits 1 when nothing matches, and says that the search is literal", () => {
  expect(stored().recover("--grep", "fail|pass")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/no line holds "fail\|pass".*literal.*repeat the option/),
  });
});

it("advises a way from a lost original that needs no other command", () => {
  const { box, recover } = stored();
  box.tof(["clean", "--all"]);
  const { status, stderr } = recover();
  expect([status, stderr.includes("TOF_DISABLE")]).toEqual([1, false]);
  expect(stderr).toContain("again, unchanged");
  expect(stored(box).recover().stdout).toBe(OUTPUT);
});

it("works in a folder that was deleted", () => {
  const { box, handle } = stored();
  const script = `mkdir gone && cd gone && rmdir ../gone && node '${TOF_BIN}' recover ${handle}`;
  expect(box.shell(script)).toMatchObject({ status: 0, stdout: OUTPUT });
});

it.runIf(process.getuid?.() === 0)("keeps a user's originals in their own home when the usual folder is root's", () => {
  const { box } = stored();
  const copy = join(box.root, "tof");
  for (const part of ["bin", "dist"]) cpSync(join(dirname(TOF_BIN), "..", part), join(copy, part), { recursive: true });
  chmodSync(box.root, 0o755);
  chmodSync(box.temp, 0o777);
  const env = { HOME: box.temp, XDG_STATE_HOME: box.path(".local/state") };
  const asNobody = (args, input) =>
    box.run("setpriv", ["--reuid=65534", "--regid=65534", "--clear-groups", "node", join(copy, "bin/tof"), ...args], {
      env,
      input,
    });
  const [handle] = /\d{15}/.exec(asNobody(["filter"], OUTPUT).stdout);
  expect(asNobody(["recover", handle]).stdout).toBe(OUTPUT);
  expect(readdirSync(join(box.temp, ".local/state/tof/recovery"))).toHaveLength(1);
});

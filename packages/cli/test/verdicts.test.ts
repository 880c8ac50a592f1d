/** What `status` and `doctor` say of things that every runtime shares. Each adapter has a table of its own cases. */
import * as fs from "node:fs";
import { join } from "node:path";
import { expectStatusAndDoctorToTell, setIn } from "@tof/testkit/situations";
import { installedSandbox, sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { loadAdapters } from "../src/adapters.ts";
import { ADAPTER } from "./installed-hook.ts";

const { adapters } = await loadAdapters();
const TOF = "~/.local/share/tof/tof";

const settingsOf = (box) => JSON.parse(box.tof(["status", "--json"]).stdout).runtimes[0].settings;

/** Installs with a Node of the sandbox's own, which `change` then removes or replaces. */
function installedWithNode(change) {
  const box = installedSandbox(ADAPTER.name, [], "it's a home");
  const node = box.path("node");
  for (const path of JSON.parse(box.read(".local/share/tof/installs.json")).files.filter(
    (each) => !each.endsWith("js"),
  ))
    box.write(
      path,
      box.read(path).replace(/^node=.*/m, () => `node='${node.replaceAll("'", "'\\''")}'`),
    );
  change(box, node);
  return box;
}

const makeOld = (box, node) => fs.chmodSync(box.write(node, "#!/bin/sh\necho v18.20.0\n"), 0o755);
const emptyPath = (box) => Object.assign(box.env, { PATH: box.temp });

it.each([
  ["gone", emptyPath, { stops: "filtering", says: /Node that installed tof is gone, and there is none/ }],
  ["too old", makeOld, { stops: "filtering", says: /which is v18.20.0; tof needs Node 20/ }],
  ["gone, with another on PATH", () => {}, { stops: "nothing", says: /depend on the one on PATH/ }],
])("tell of a Node that is %s", (_, change, situation) => {
  expectStatusAndDoctorToTell(installedWithNode(change), situation);
});

it.each([
  ["off", emptyPath],
  ["uninstall", makeOld],
])("without a usable Node, tof %s says what to do, and that works", (command, change) => {
  const box = installedWithNode(change);
  const { status, stderr } = box.shell(`${TOF} ${command}`);
  expect([status, stderr]).toEqual([127, expect.stringMatching(/no Node 20 or newer.*\n.*uninstall tof, put/)]);
  box.shell(/without one: (.*)/.exec(stderr)[1], { env: { PATH: "/usr/bin:/bin" } });
  expect(box.files(".local/state/tof")).toEqual({ off: "" });
});

it.each([
  ["its file", (box) => box.write(join(box.project, ".tof.json"), { mode: "off" }), /by the project, in .*\.tof\.json/],
  ["the switch", (box) => box.tof(["off", "--scope", "project"]), /switched off in .*project/],
])("do not call a project that is off by %s a fault, nor say that tof works there", (_, switchOff, why) => {
  const box = installedSandbox(ADAPTER.name);
  switchOff(box);
  expect(box.tof(["doctor"])).toMatchObject({ status: 0, stdout: expect.stringContaining("nothing was filtered") });
  expect(JSON.parse(box.tof(["status", "--json"]).stdout).runtimes).toMatchObject([
    { mode: "off", offBecause: expect.stringMatching(why) },
  ]);
});

it("mention a ~/.local/bin that is not on PATH", () => {
  const box = installedSandbox(ADAPTER.name);
  const doctor = (PATH) => box.tof(["doctor"], { env: { PATH } }).stdout;
  expect(doctor(box.env.PATH)).toContain("~/.local/bin is not on PATH");
  expect(doctor(`${box.path(".local/bin")}:${box.env.PATH}`)).not.toContain("PATH");
});

it("tell of entries from another machine, and name the command that mends them", () => {
  const [first, second] = [installedSandbox(ADAPTER.name), sandbox()];
  for (const path of settingsOf(first)) second.write(path.replace(first.home, second.home), first.read(path));
  expectStatusAndDoctorToTell(second, { stops: "filtering", says: /from another machine/ });
  second.shell(/Run: (.*)/.exec(second.tof(["doctor"]).stdout)[1]);
  expectStatusAndDoctorToTell(second, { stops: "nothing" });
});

it.each(adapters.filter(({ capability }) => capability === "manual"))(
  "tell of a disabled server in $name",
  ({ name }) => {
    const box = installedSandbox(name);
    setIn(box, settingsOf(box)[0], ["mcpServers", "tof", "disabled"], true);
    expectStatusAndDoctorToTell(box, { stops: "server", says: /sets mcpServers.tof.disabled to true/ });
  },
);

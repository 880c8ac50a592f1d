/** `--scope team`, for every runtime. */
import * as fs from "node:fs";
import { join } from "node:path";
import { hasHook } from "@tof/adapter-kit";
import { ROOT } from "@tof/testkit";
import { putTofOnPath, teamCheckout, teammateOf } from "@tof/testkit/team";
import { sandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { loadAdapters } from "../src/adapters.ts";
import { ADAPTER } from "./installed-hook.ts";

const { adapters } = await loadAdapters();
const TEAM = ["--scope", "team"];
const withPlugin = adapters.filter(hasHook).find(({ launcher }) => !launcher);

const install = (box, name, ...options) => box.tof(["install", "--runtime", name, ...options]);
const checksOf = (box) => JSON.parse(box.tof(["doctor", "--json"]).stdout).checks;
const statusOf = (box) => JSON.parse(box.tof(["status", "--json"]).stdout).runtimes[0];

it.each(adapters.filter(hasHook))("gives $name files that work on another machine", ({ name }) => {
  const lead = sandbox();
  const { status, stdout } = install(lead, name, ...TEAM);
  expect(status).toBe(0);
  expect(stdout).not.toContain("✗");
  expect(stdout).toMatch(new RegExp(`\nNext: .* install --runtime ${name}\nUndo: `));
  const committed = lead.files(lead.project);
  expect(Object.keys(committed)).toHaveLength(1);
  expect(Object.keys(lead.files())).toEqual([".local/state/tof/teams.json"]);
  for (const path of [lead.root, ROOT, process.execPath]) expect(JSON.stringify(committed)).not.toContain(path);

  const mate = teammateOf(lead);
  const remedy = expect.stringMatching(new RegExp(`^Run: .* install --runtime ${name}$`));
  expect(checksOf(mate).filter(({ status }) => status === "failed")).toMatchObject([{ remedy }]);
  putTofOnPath(mate);
  expect(checksOf(mate)).toContainEqual(expect.objectContaining({ kind: "probe", status: "ok" }));

  // Without the lead's record, by its markers alone.
  mate.tof(["uninstall", ...TEAM]);
  expect(JSON.stringify(Object.values(mate.files(mate.project)))).not.toContain("tof");
  lead.tof(["uninstall", ...TEAM]);
  expect([fs.readdirSync(lead.project), lead.files()]).toEqual([[], {}]);
});

it("has doctor name one command, after which the teammate's output is filtered", () => {
  const box = teamCheckout(ADAPTER.name);
  const files = box.files(box.project);
  expect(statusOf(box)).toMatchObject({ mode: "off", offBecause: expect.stringContaining("team uses tof") });
  const doctor = box.tof(["doctor"]);
  expect(doctor.status).toBe(1);
  expect(box.shell(/Run: (.*)/.exec(doctor.stdout)[1]).status).toBe(0);
  expect(statusOf(box)).toMatchObject({ mode: "safe", faults: [] });
  expect(box.tof(["uninstall"]).stdout).toContain("team's entries in this project stay");
  expect(box.files(box.project)).toEqual(files);
});

it("shows and switches the mode of a teammate who has no install", () => {
  const { name } = withPlugin;
  const box = teamCheckout(name);
  putTofOnPath(box);
  expect([statusOf(box).mode, box.tof(["config", "get", "mode"]).stdout]).toEqual(["safe", "safe\n"]);
  expect(box.tof(["off", "--runtime", name]).stdout).not.toContain("No install");
  expect(statusOf(box).mode).toBe("off");
  expect(box.tof(["on"]).stdout).toContain(`on for ${name}`);
  expect(statusOf(box).mode).toBe("safe");
});

it("writes files that others can read, and warns where git ignores them", () => {
  const box = sandbox();
  box.shell("git init -q && echo '.*' > .git/info/exclude");
  expect(install(box, ADAPTER.name, ...TEAM).stdout).toContain("Warning: git ignores");
  expect(box.shell("find . -mindepth 1 -name .git -prune -o ! -perm -o=r -print").stdout).toBe("");
});

const manual = adapters.find(({ capability }) => capability === "manual");

it.each([
  [[manual.name], /committed MCP server/],
  [[ADAPTER.name, "--level", "strict"], /tof config set level strict --scope project/],
  [[ADAPTER.name, "--no-shim"], /each teammate's own choice/],
])("refuses %j, and says what to do", (args, message) => {
  const box = sandbox();
  expect(install(box, ...args, ...TEAM)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  expect([box.files(), box.files(box.project)]).toEqual([{}, {}]);
});

it("keeps a team's file and a project install's apart, where they have one name", () => {
  const { name } = withPlugin;
  const box = sandbox();
  install(box, name, "--scope", "project");
  expect(install(box, name, ...TEAM).stderr).toContain("--scope project");

  // As a pull does, since git overwrites a file that it is told to ignore.
  const { project } = teamCheckout(name);
  for (const [file, text] of Object.entries(box.files(project))) box.write(join(box.project, file), text);
  const files = box.files(box.project);
  expect(install(box, name, "--scope", "project").stderr).toContain("is the team's");
  box.tof(["uninstall"]);
  expect(box.files(box.project)).toEqual(files);
});

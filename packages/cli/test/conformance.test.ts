/** What every adapter's install must do. A new adapter is covered as soon as it is registered. */
import * as fs from "node:fs";
import { join, relative } from "node:path";
import { extrasOf, hasHook } from "@tof/adapter-kit";
import { Sandbox } from "@tof/testkit";
import { installTof, SOURCE, sourceWithOnly, uninstallTof } from "@tof/testkit/install";
import { sandbox } from "@tof/testkit/vitest";
import { afterAll, describe, expect, it } from "vitest";
import { loadAdapters } from "../src/adapters.ts";

const { adapters } = await loadAdapters();
const RECORD = ".local/share/tof/installs.json";
const WITHOUT_PROJECT_SETTINGS = ["claude-desktop"];

const nested = (path, value) => path.reduceRight((inner, key) => ({ [key]: inner }), value);
const merge = (a, b) =>
  b?.constructor === Object
    ? Object.fromEntries(Object.keys({ ...a, ...b }).map((key) => [key, key in b ? merge(a?.[key], b[key]) : a[key]]))
    : b;

/** A file with something of the user's own beside each thing that tof adds. */
function usersOwn({ dialect, entries }) {
  if (dialect === "toml") return 'model = "mine"\n\n[mcp_servers.mine]\ncommand = "mine"\n';
  const beside = ({ path, append }) =>
    append === undefined
      ? nested(path.with(-1, "mine"), { command: "mine" })
      : nested(path, [
          typeof append === "string" ? "mine" : { matcher: "Edit", hooks: [{ type: "command", command: "mine" }] },
        ]);
  return `${JSON.stringify(entries.map(beside).reduce(merge, {}), null, 2)}\n`;
}

const WAYS_TO_SAVE = {
  plainly: (text) => text,
  "with BOM, CRLF and tabs": (text) => `\ufeff${text.replaceAll("  ", "\t").replaceAll("\n", "\r\n")}`,
  "without a last line end": (text, dialect) =>
    dialect === "toml" ? text.trimEnd() : JSON.stringify(JSON.parse(text)),
  "with comments, where they are allowed": (text, dialect) =>
    dialect === "json"
      ? text
      : `${dialect === "toml" ? "#" : "//"} mine\n${text}${dialect === "toml" ? "#" : "//"} mine too`,
  empty: () => "",
};

const emptyBundles = new Sandbox();
const source = sourceWithOnly([], emptyBundles.home);
afterAll(() => emptyBundles.remove());

describe.each(adapters.filter(({ capability }) => capability !== "unsupported"))("$name", (adapter) => {
  const options = ["--runtime", adapter.name, ...extrasOf(adapter).map((extra) => `--${extra}`)];
  const extras = Object.fromEntries(extrasOf(adapter).map((extra) => [extra, true]));
  const runInstall = (box, ...more) => box.tof(["install", ...options, ...more]);
  const install = (box, choices) => installTof(box, adapter.name, { extras, source, ...choices });
  const succeed = (run) => expect(run.status, run.stderr + run.stdout).toBe(0);

  const model = new Sandbox();
  install(model);
  const modelRecord = model.read(RECORD);
  model.remove();
  /** What an install into this sandbox will write. */
  const footprintsIn = (box) =>
    JSON.parse(modelRecord.replaceAll(model.root, box.root)).runtimes[adapter.name].settings;
  const sharedIn = (box) => footprintsIn(box).filter(({ dialect }) => dialect !== "own");

  it("changes nothing in a dry run or a second time, and uninstalls to an empty home", () => {
    const box = sandbox("it's a $hôme");
    succeed(runInstall(box, "--dry-run"));
    expect(fs.readdirSync(box.home)).toEqual([]);
    const first = runInstall(box);
    succeed(first);
    expect(first.stdout).toContain("✓");
    const files = box.files();
    install(box, { source: SOURCE });
    expect(box.files()).toEqual(files);
    succeed(box.tof(["uninstall", "--runtime", adapter.name]));
    expect([...fs.readdirSync(box.home), ...fs.readdirSync(box.project)]).toEqual([]);
  });

  /** A second machine, with the first one's settings and nothing else of tof's. */
  function withCopiedSettings() {
    const [first, second] = [sandbox(), sandbox("other home")];
    for (const footprint of sharedIn(first)) first.write(footprint.path, usersOwn(footprint));
    const usersFiles = first.files();
    install(first);
    const isSetting = (name) => footprintsIn(first).some(({ path }) => path === first.path(name));
    for (const [name, text] of Object.entries(first.files())) if (isSetting(name)) second.write(name, text);
    return { first, second, usersFiles };
  }

  /** An approval for a folder is no entry of a hook's, and holds that folder's path. */
  const hookFilesIn = (box, home) =>
    footprintsIn(box)
      .filter(({ entries }) => entries?.some(({ marker }) => marker) ?? true)
      .map(({ path }) => relative(box.home, path))
      .map((name) => (fs.existsSync(home.path(name)) ? home.read(name) : undefined));

  it("takes over its entries in settings from another home, with their extras", () => {
    const { first, second } = withCopiedSettings();
    expect(install(second, { extras: {} }).otherHooks).toEqual([]);
    const mentions = (text) => text.match(/\/tof\//g)?.length;
    expect(hookFilesIn(first, second).join()).not.toContain(first.home);
    expect(hookFilesIn(first, second).map(mentions)).toEqual(hookFilesIn(first, first).map(mentions));
  });

  it("uninstalls such entries without a record", () => {
    const { first, second, usersFiles } = withCopiedSettings();
    expect(second.tof(["uninstall"]).stdout).toContain("tof is uninstalled");
    expect(hookFilesIn(first, second).filter(Boolean).join()).not.toContain("tof");
    for (const [name, text] of Object.entries(usersFiles))
      expect(second.read(name).match(/mine/g)).toEqual(text.match(/mine/g));
  });

  const hasProjectSettings = !WITHOUT_PROJECT_SETTINGS.includes(adapter.name);

  it.runIf(hasProjectSettings)("keeps a project's files out of git, even moved, and leaves git as it was", () => {
    const box = sandbox();
    box.shell("git init -q .");
    const excluded = box.read(join(box.project, ".git/info/exclude"));
    install(box, { scope: "project" });
    const cwd = join(box.root, "moved");
    fs.renameSync(box.project, cwd);
    succeed(box.tof(["install", ...options, "--scope", "project"], { cwd }));
    expect(box.shell("git add -A && git status --porcelain", { cwd })).toMatchObject({ status: 0, stdout: "" });
    uninstallTof(box, cwd);
    expect(box.shell("grep -rl tof . --exclude-dir=.git", { cwd }).stdout).toBe("");
    expect(box.read(join(cwd, ".git/info/exclude"))).toBe(excluded);
  });

  it.runIf(!hasProjectSettings)("refuses an install for one project, and writes nothing", () => {
    const box = sandbox();
    const stderr = expect.stringContaining("no settings for one project");
    expect(runInstall(box, "--scope", "project")).toMatchObject({ status: 1, stderr });
    expect([box.files(), box.files(box.project)]).toEqual([{}, {}]);
  });

  it("upgrades an earlier install", () => {
    const box = sandbox();
    install(box);
    const files = box.files();
    const record = JSON.parse(box.read(RECORD));
    const own = footprintsIn(box).flatMap(({ path, dialect }) => (dialect === "own" ? path : []));
    for (const path of [...record.files, ...own]) fs.appendFileSync(path, "\n ");
    box.write(RECORD, { ...record, tofVersion: "0.0.0-earlier" });
    install(box);
    expect(box.files()).toEqual(files);
  });

  describe.runIf(sharedIn(model).length > 0)("in a file that it shares with the user", () => {
    it.each(Object.entries(WAYS_TO_SAVE))("keeps settings saved %s, and gives back the same bytes", (_, save) => {
      const box = sandbox();
      for (const footprint of sharedIn(box)) box.write(footprint.path, save(usersOwn(footprint), footprint.dialect));
      const before = box.files();
      install(box);
      for (const [name, text] of Object.entries(before)) {
        expect(box.read(name)).toContain("tof");
        expect(box.read(name).match(/mine/g)).toEqual(text.match(/mine/g));
        if (text.includes("\r")) expect(box.read(name)).not.toMatch(/[^\r]\n/);
      }
      uninstallTof(box);
      expect(box.files()).toEqual(before);
    });

    it.runIf(hasHook(adapter))("passes the command's check in settings saved with BOM, CRLF and tabs", () => {
      const box = sandbox();
      const save = WAYS_TO_SAVE["with BOM, CRLF and tabs"];
      for (const footprint of sharedIn(box)) box.write(footprint.path, save(usersOwn(footprint)));
      succeed(box.tof(["install", "--runtime", adapter.name]));
    });

    it("keeps a link and the file's mode, and what the user adds after the install", () => {
      const box = sandbox();
      const edit = (text, dialect) =>
        dialect === "toml" ? `later = 1\n${text}` : text.replace("{", '{\n  "later": 1,');
      for (const [at, footprint] of sharedIn(box).entries()) {
        fs.chmodSync(box.write(`dotfiles/${at}`, usersOwn(footprint)), 0o640);
        fs.mkdirSync(join(footprint.path, ".."), { recursive: true });
        fs.symlinkSync(box.path(`dotfiles/${at}`), footprint.path);
      }
      install(box);
      for (const { path, dialect } of sharedIn(box)) box.write(path, edit(box.read(path), dialect));
      uninstallTof(box);
      for (const footprint of sharedIn(box)) {
        expect(box.read(footprint.path)).toBe(edit(usersOwn(footprint), footprint.dialect));
        expect([fs.lstatSync(footprint.path).isSymbolicLink(), fs.statSync(footprint.path).mode & 0o777]).toEqual([
          true,
          0o640,
        ]);
      }
    });

    it("refuses an invalid file with its position, and a read-only one, and changes nothing", () => {
      const box = sandbox();
      const footprint = sharedIn(box).at(-1);
      const refused = (cause) => {
        const before = box.files();
        expect(() => install(box)).toThrow(footprint.path + cause);
        expect(box.files()).toEqual(before);
      };
      box.write(footprint.path, "\n{,");
      refused(":2:");
      fs.chmodSync(box.write(footprint.path, usersOwn(footprint)), 0o444);
      refused(": it is read-only");
    });
  });

  it("rolls back when its last write fails", () => {
    const box = sandbox();
    const preload = join(import.meta.dirname, "fault-at.cjs");
    const run = box.tof(["install", ...options], {
      env: { NODE_OPTIONS: `--require ${JSON.stringify(preload)}`, FAIL_RENAME_TO: footprintsIn(box).at(-1).path },
    });
    expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(/no space left.*Nothing was changed/) });
    expect(fs.readdirSync(box.home)).toEqual([]);
  });

  it.runIf(footprintsIn(model).some(({ dialect }) => dialect === "own"))(
    "replaces no file of that name which is not its own",
    () => {
      const box = sandbox();
      const { path } = footprintsIn(box).find(({ dialect }) => dialect === "own");
      box.write(path, "mine");
      expect(() => install(box)).toThrow("was not written by tof");
      expect(Object.values(box.files())).toEqual(["mine"]);
    },
  );
});

/** What users stored with a release opens in every later one. `fixtures/released/README.md` says how it was made. */
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createHost, installedPaths, loadConfig, modeOf, storeOf } from "@tof/pipeline";
import { sessionKey } from "@tof/recovery";
import { ROOT } from "@tof/testkit";
import { installTof } from "@tof/testkit/install";
import { sandbox } from "@tof/testkit/vitest";
import { describe, expect, it } from "vitest";
import { ADAPTER_NAMES } from "../src/adapters.ts";
import { InstalledHook } from "./installed-hook.ts";

const RELEASED = join(ROOT, "fixtures/released");
const released = (path) => readFileSync(join(RELEASED, path), "utf8");

describe("what a2738cb stored", () => {
  const ORIGINAL = readdirSync(join(RELEASED, "stored")).find((name) => /^\d{15}-/.test(name));
  const STATE = ".local/state/tof";

  function home() {
    const box = sandbox();
    const session = `${STATE}/recovery/${sessionKey("one")}`;
    const places = {
      "config.json": ".config/tof/config.json",
      "project.json": join(box.project, ".tof.json"),
      "installs.json": ".local/share/tof/installs.json",
      "claude-settings.json": ".claude/settings.json",
      "metrics.jsonl": `${STATE}/metrics/metrics.jsonl`,
      [ORIGINAL]: `${session}/${ORIGINAL}`,
    };
    for (const [name, place] of Object.entries(places)) {
      chmodSync(box.write(place, released(`stored/${name}`).replaceAll("/home/dev", box.home)), 0o600);
    }
    for (const folder of [`${STATE}/metrics`, `${STATE}/recovery`, session]) chmodSync(box.path(folder), 0o700);
    return box;
  }

  it("still configures", () => {
    const box = home();
    const loaded = loadConfig(createHost(box.env).paths, box.project);
    expect([modeOf(loaded, "claude"), loaded.warnings]).toEqual(["safe", []]);
    expect(loaded.config).toMatchObject({
      profiles: { "git-diff": false },
      commands: { "terraform plan": "passthrough" },
      recovery: { mode: "ttl" },
      maxOutputLines: 50,
    });
  });

  it("is still recovered", () => {
    const { createdAt, handle } = JSON.parse(released(`stored/${ORIGINAL}`));
    const store = storeOf({ ...createHost(home().env), now: () => createdAt });
    const stdout = `${"waiting for the database\n".repeat(100)}ready`;
    expect(store.get(handle)).toMatchObject({ command: "./wait", stdout, native: { stdout } });
    expect(sessionKey("one")).toBe("048b5822836dbc79c0bca4a5");
  });

  it("is still counted", () => {
    const { total } = JSON.parse(home().tof(["stats", "--json"]).stdout).filtered;
    expect(total).toMatchObject({ shortened: 1, savedBytes: 2363, recoveries: 1, reruns: 1 });
  });

  it("is still uninstalled, to the byte", () => {
    const box = home();
    expect(box.tof(["uninstall", "--runtime", "claude"])).toMatchObject({ status: 0, stderr: "" });
    expect(box.read(".claude/settings.json")).toBe('{\n  "theme": "dark"\n}\n');
  });
});

describe("what ba0242d stored", () => {
  const FILES = JSON.parse(released("home-ba0242d.json"));
  const RECORD = ".local/share/tof/installs.json";
  const TEAMS_HOOK = "shop/.github/hooks/tof.json";
  const USERS_OWN = {
    ".claude/settings.json": '{\n  "theme": "dark"\n}\n',
    ".codex/config.toml": 'model = "mine"\n',
  };
  const { runtimes } = JSON.parse(FILES[RECORD].text);

  function home() {
    const box = sandbox();
    for (const [name, { mode, text }] of Object.entries(FILES))
      chmodSync(box.write(name, text.replaceAll("/home/dev", box.home)), mode);
    for (const path of JSON.parse(box.read(RECORD)).files.filter((each) => each.includes("/tof/lib/")))
      box.write(path, "// stands for a bundle of that release");
    box.shell("find ~/.local/state -type d -exec chmod 700 {} +");
    return box;
  }

  function expectCleanUninstall(box) {
    expect(box.tof(["uninstall"], { cwd: box.path("shop") })).toMatchObject({ status: 0, stderr: "" });
    const { ".config/tof/config.json": config, ...files } = box.files();
    expect(Object.keys(JSON.parse(config))).toEqual(["profiles", "recovery"]);
    const notTheInstalls = [TEAMS_HOOK, ".local/state/tof/teams.json", ".local/state/tof/metrics/metrics.jsonl"];
    const left = Object.entries(files).filter(([name]) => !notTheInstalls.includes(name));
    expect(Object.fromEntries(left)).toEqual(USERS_OWN);
  }

  it("still configures, with no warning of the profiles that are gone", () => {
    const box = home();
    const loaded = loadConfig(createHost(box.env).paths, box.project);
    expect([modeOf(loaded, "pi"), modeOf(loaded, "gemini"), loaded.warnings]).toEqual(["safe", "observe", []]);
    expect(loaded.config.recovery.mode).toBe("ttl");
  });

  it("still leads a shell with other XDG variables to the install", () => {
    const box = home();
    const { dataDir } = installedPaths({ ...box.env, XDG_DATA_HOME: box.temp });
    expect(dataDir).toBe(box.path(".local/share/tof"));
  });

  it("is still recovered, whatever tool it came from", () => {
    const originals = Object.keys(FILES)
      .filter((name) => /recovery\/.*\.json$/.test(name))
      .map((name) => JSON.parse(FILES[name].text));
    expect(originals.map(({ tool }) => tool ?? "shell").sort()).toEqual(["mcp", "read", "shell"]);
    const host = createHost(home().env);
    for (const { handle, createdAt, stdout } of originals)
      expect(storeOf({ ...host, now: () => createdAt }).get(handle).stdout).toBe(stdout);
  });

  it("is still counted", () => {
    const { total } = JSON.parse(home().tof(["stats", "--json"]).stdout).filtered;
    expect(total).toMatchObject({ shortened: 4, savedBytes: 23_594, recoveries: 1 });
  });

  it("is still uninstalled, to the byte", () => {
    expectCleanUninstall(home());
  });

  it("is upgraded to the settings of a new install, which work and uninstall", async () => {
    const [upgraded, fresh] = [home(), sandbox()];
    for (const [name, text] of Object.entries(USERS_OWN)) fresh.write(name, text);
    const names = ADAPTER_NAMES.filter((name) => name in runtimes);
    const settingsIn = (box) => {
      const record = JSON.parse(box.read(RECORD));
      const paths = names.flatMap((name) => record.runtimes[name].settings.map(({ path }) => path));
      return paths.map((path) => `${path}\n${box.read(path)}`.replaceAll(box.root, "")).sort();
    };
    for (const name of names) {
      installTof(upgraded, name, { cwd: upgraded.path("shop") });
      installTof(fresh, name, { cwd: fresh.path("shop"), extras: name === "codex" ? { mcp: true } : {} });
    }
    expect(settingsIn(upgraded)).toEqual(settingsIn(fresh));
    const output = "waiting for the database\n".repeat(400);
    expect((await new InstalledHook(upgraded).send("./wait", output)).recovered).toBe(output);
    expectCleanUninstall(upgraded);
  });

  it.runIf(ADAPTER_NAMES.includes("copilot"))(
    "still takes a team's install back, with the folders that it made",
    () => {
      const box = home();
      expect(box.tof(["uninstall", "--scope", "team"], { cwd: box.path("shop") }).status).toBe(0);
      expect(readdirSync(box.path("shop"))).toEqual([]);
    },
  );
});

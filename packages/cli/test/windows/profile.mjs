// A temporary Windows profile, with an environment built from nothing. Plain JavaScript, so that Node alone runs it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

assert.equal(process.platform, "win32", "these tests need Node for Windows; run: npm run test:windows");

export const TOF = fileURLToPath(new URL("../../dist/tof.cjs", import.meta.url));

export class Profile {
  /** @param {import("node:test").TestContext} test The profile goes when it ends. */
  constructor(test) {
    const root = fs.mkdtempSync(join(tmpdir(), "tof-"));
    test.after(() => fs.rmSync(root, { recursive: true, force: true }));
    this.home = join(root, "Zoë O'Neil");
    this.project = join(root, "my project");
    this.own = join(this.home, "AppData", "Local", "tof");
    for (const folder of [this.home, this.project]) fs.mkdirSync(folder);
    const { SystemRoot = "", ComSpec } = process.env;
    this.env = {
      ...{ SystemRoot, ComSpec, PATHEXT: ".COM;.EXE;.BAT;.CMD", TEMP: root, USERPROFILE: this.home },
      APPDATA: join(this.home, "AppData", "Roaming"),
      LOCALAPPDATA: dirname(this.own),
      Path: [join(this.home, ".local", "bin"), dirname(process.execPath), join(SystemRoot, "system32")].join(";"),
      TOF_SYSTEM_SETTINGS: join(root, "system"),
    };
  }

  /** Runs a line in cmd. @param {string} line */
  cmd(line, input = "") {
    return spawnSync(line, { shell: true, input, cwd: this.project, env: this.env, encoding: "utf8" });
  }

  /** The output of the built CLI, which must succeed. @param {string[]} args */
  tof(args, input = "") {
    const options = { input, cwd: this.project, env: this.env };
    const { status, stdout, stderr } = spawnSync(process.execPath, [TOF, ...args], { ...options, encoding: "utf8" });
    assert.equal(status, 0, `tof ${args.join(" ")}:\n${stdout}${stderr}`);
    return stdout;
  }

  /** Every file in the profile. */
  files() {
    const names = fs.readdirSync(this.home, { recursive: true, encoding: "utf8" });
    return names.filter((name) => fs.statSync(join(this.home, name)).isFile());
  }
}

import { spawnSync } from "node:child_process";
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exec, ROOT } from "./exec.mjs";
import { withLoopbackOnly } from "./runtimes.mjs";

const NODE_FOLDER = join(ROOT, ".runtimes", "node-windows");
const NODE = join(NODE_FOLDER, "node.exe");

/** The server that Wine starts belongs to its prefix, so `-k` ends no other. */
const SESSION = `wine winecfg -v win10 >/dev/null 2>&1
wine "$@"
status=$?
wineserver -k
wineserver -w
exit $status`;

/**
 * Runs a script with Node for Windows, in a Wine prefix of its own, and ends this process with its status.
 * @param {string[]} args Node's, with paths from the repository's root.
 */
export function runUnderWine(args) {
  if (spawnSync("wine", ["--version"]).error) {
    console.error("This needs Wine. On Debian: apt-get install wine wine64");
    process.exit(1);
  }
  if (!existsSync(NODE)) {
    console.error("Installing Node for Windows from conda-forge…");
    const from = ["--platform", "win-64", "-c", "conda-forge", "nodejs=22"];
    exec(["micromamba", "create", "-y", "-p", NODE_FOLDER, ...from], { quiet: true });
  }
  const home = mkdtempSync(join(tmpdir(), "tof-wine-"));
  const log = join(home, "log");
  // Under Wine, Node cannot write to a Unix pipe.
  const output = openSync(log, "w");
  const quiet = { WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml=" };
  const env = { HOME: home, PATH: process.env.PATH, LANG: "C.UTF-8", ...quiet };
  const [program = "", ...rest] = withLoopbackOnly(["sh", "-c", SESSION, "sh", NODE, ...args]);
  const { status } = spawnSync(program, rest, { cwd: ROOT, env, stdio: ["ignore", output, output] });
  closeSync(output);
  process.stdout.write(readFileSync(log));
  rmSync(home, { recursive: true, force: true });
  process.exit(status ?? 1);
}

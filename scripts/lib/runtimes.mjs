import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { installInto, ROOT } from "./exec.mjs";

/** @param {string} name */
const pinsOf = (name) => join(ROOT, "packages", `adapter-${name}`, "test", "runtime.json");

/**
 * Installs the pinned runtimes into `.runtimes/`: those named, or all.
 * @param {string[]} wanted
 * @returns {string[]} their names
 */
export function installRuntimes(wanted) {
  const known = readdirSync(join(ROOT, "packages"))
    .map((folder) => folder.replace(/^adapter-/, ""))
    .filter((name) => existsSync(pinsOf(name)));
  const unknown = wanted.find((name) => !known.includes(name));
  if (unknown) {
    console.error(`There is no runtime "${unknown}". Choose from: ${known.join(", ")}.`);
    process.exit(2);
  }
  const names = wanted.length > 0 ? wanted : known;
  for (const name of names) {
    const { node, "fd-find": fd, ...pins } = JSON.parse(readFileSync(pinsOf(name), "utf8"));
    installInto(join(ROOT, ".runtimes", name), pins);
    if (node) installProgram("node", "nodejs", node);
    if (fd) installProgram("fd", "fd-find", fd);
  }
  return names;
}

/** Installs each npm whose install routes are tested, and the Node that the newest needs. */
export function installNpms() {
  const { npm, node } = JSON.parse(readFileSync(join(ROOT, "packages/cli/test/npm-versions.json"), "utf8"));
  for (const version of npm) installInto(join(ROOT, ".runtimes", `npm-${version}`), { npm: version });
  installProgram("node", "nodejs", node);
}

/**
 * For a runtime that needs a newer program than the machine may have. Without it, the tests that need it are skipped.
 * @param {string} program
 * @param {string} condaPackage
 * @param {string} version
 */
function installProgram(program, condaPackage, version) {
  const folder = join(ROOT, ".runtimes", `${program}-${version}`);
  if (existsSync(join(folder, "bin", program))) return;
  console.error(`Installing ${program} ${version} from conda-forge…`);
  const create = ["create", "-y", "-p", folder, "-c", "conda-forge", `${condaPackage}=${version}`];
  if (spawnSync("micromamba", create).status !== 0)
    console.error(`That takes a working micromamba. The tests that need this ${program} will be skipped.`);
}

/**
 * Puts a command in a network namespace that has only loopback, wherever one can be made.
 * @param {string[]} command
 * @returns {string[]}
 */
export function withLoopbackOnly(command) {
  const raiseLoopback = ["sh", "-c", 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', "sh"];
  for (const options of [["--net"], ["--net", "--map-root-user"]]) {
    const prefix = [...options, ...raiseLoopback];
    if (spawnSync("unshare", [...prefix, "true"]).status === 0) return ["unshare", ...prefix, ...command];
  }
  console.error("No network namespace can be made here (it takes unshare and ip), so the runtimes run without one.");
  return command;
}

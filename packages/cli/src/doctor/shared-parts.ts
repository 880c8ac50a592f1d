/** Checks of what every runtime's hook depends on. */
import { spawnSync } from "node:child_process";
import { accessSync, constants, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { layoutOf } from "@tof/adapter-kit";
import type { InstallRecord } from "@tof/install";
import { bestEffort, countOpenBreakers, type Host, loadConfig, messageOf, storeOf } from "@tof/pipeline";
import { version } from "../../package.json";
import { BUNDLE_DIR, ownCommand } from "../own-command.ts";
import { count, shortPath } from "../terminal/format.ts";
import { type Finding, failed, warning } from "./check.ts";

const COMMAND_NOT_FOUND = 127;

export function checkState(host: Host): Finding[] {
  const faultIn = (read: () => unknown, describe: (cause: string) => Finding): Finding[] => {
    try {
      read();
      return [];
    } catch (error) {
      return [describe(messageOf(error))];
    }
  };
  const store = shortPath(storeOf(host).root, host.paths);
  const breakers = countOpenBreakers(host.paths);
  const stopped = `the circuit breaker has stopped filtering in ${count(breakers, "session")}, after repeated faults`;
  return [
    ...faultIn(
      () => loadConfig(host.paths, process.cwd()),
      (cause) => failed("config", `all output passes through, because of ${cause}`, "Correct that file, or remove it."),
    ),
    ...faultIn(
      () => storeOf(host).usage(),
      (cause) =>
        failed(
          "store",
          `the store is unsafe, so all output passes through: ${cause}`,
          `Move ${store} away. tof then makes a private one.`,
        ),
    ),
    ...(breakers > 0 ? [failed("breaker", stopped, `Run: ${ownCommand(host)} clean --all`)] : []),
  ];
}

const canRun = (path: string): boolean => bestEffort(() => accessSync(path, constants.X_OK) ?? true) ?? false;

/** @param reinstall The remedy for a file that is missing or old. */
export function checkFiles({ paths }: Host, record: InstallRecord, reinstall: string): Finding[] {
  const { cli, libDir, shimDir } = layoutOf(paths);
  const missing = record.files.filter((path) => !existsSync(path));
  const findings = missing.map((path) =>
    (dirname(path) === shimDir ? warning : failed)("files", `${shortPath(path, paths)} is missing`, reinstall),
  );
  const scripts = record.files.filter((path) => !missing.includes(path) && dirname(path) !== libDir);
  for (const path of scripts.filter((each) => !canRun(each)))
    findings.push(failed("files", `${shortPath(path, paths)} is not executable`, reinstall));
  const isStale = (name: string): boolean =>
    existsSync(join(libDir, name)) && !readFileSync(join(libDir, name)).equals(readFileSync(join(BUNDLE_DIR, name)));
  const stale = readdirSync(BUNDLE_DIR).filter((name) => /\.[cm]js$/.test(name) && isStale(name));
  if (stale.length > 0) {
    const which = stale.length > 2 ? count(stale.length, "bundle") : stale.join(" and ");
    findings.push(
      warning(
        "files",
        `the install (${record.tofVersion}) is stale beside this tof (${version}), in ${which}`,
        reinstall,
      ),
    );
  }
  if (existsSync(cli) && spawnSync(cli, ["--version"], { stdio: "ignore" }).status === COMMAND_NOT_FOUND)
    findings.push(failed("node", "the Node that installed tof is gone, and there is none on PATH", reinstall));
  return findings;
}

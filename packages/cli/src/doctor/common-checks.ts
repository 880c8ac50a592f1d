/** Checks of what every runtime's hook depends on. */
import { accessSync, constants, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findOnPath, layoutOf, RECOVER_COMMAND } from "@tof/adapter-kit";
import type { InstallRecord } from "@tof/install";
import { bestEffort, countOpenBreakers, type Host, loadConfig, messageOf, storeOf } from "@tof/pipeline";
import { version } from "../../package.json";
import { BUNDLE_DIR, ownCommand } from "../own-command.ts";
import { count, shortPath } from "../terminal/format.ts";
import { type Finding, failed, warning } from "./check.ts";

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
export function checkMissingFiles({ paths }: Host, record: InstallRecord, reinstall: string): Finding[] {
  const { libDir, shimDir } = layoutOf(paths);
  return record.files.flatMap((path) => {
    const finding = dirname(path) === shimDir ? warning : failed;
    if (!existsSync(path)) return finding("files", `${shortPath(path, paths)} is missing`, reinstall);
    if (dirname(path) === libDir || canRun(path)) return [];
    return finding("files", `${shortPath(path, paths)} is not executable`, reinstall);
  });
}

export function checkFiles(host: Host, record: InstallRecord, reinstall: string): Finding[] {
  const { libDir } = layoutOf(host.paths);
  const findings = checkMissingFiles(host, record, reinstall);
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
  return findings;
}

export function checkPath({ paths, env }: Host, record: InstallRecord): Finding[] {
  const { shimDir } = layoutOf(paths);
  const hasShims = record.files.some((path) => dirname(path) === shimDir);
  if (!hasShims || findOnPath(RECOVER_COMMAND, env)) return [];
  const message = `${shortPath(shimDir, paths)} is not on PATH, so your own shell does not find ${RECOVER_COMMAND}`;
  return [warning("path", message, "Add that folder to PATH in your shell's profile. The agent does not need it.")];
}

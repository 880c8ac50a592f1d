import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const BIN_FOLDERS = [join(ROOT, ".tools", "node_modules", ".bin"), join(ROOT, "node_modules", ".bin")];

/**
 * Runs a program with the workspace's tools on PATH, and ends this process if it fails.
 * @param {string[]} command
 * @param {{ quiet?: boolean, cwd?: string }} options `quiet` shows the output only after a failure.
 */
export function exec([program = "", ...args], { quiet = false, cwd = ROOT } = {}) {
  const env = {
    ...process.env,
    PATH: [...BIN_FOLDERS, process.env.PATH].join(delimiter),
    TURBO_TELEMETRY_DISABLED: "1",
  };
  const run = spawnSync(program, args, {
    cwd,
    env,
    stdio: quiet ? ["ignore", "pipe", "pipe"] : "inherit",
    encoding: "utf8",
  });
  if (run.status === 0) return;
  if (quiet) process.stderr.write(`${run.stdout ?? ""}${run.stderr ?? ""}`);
  if (run.error) console.error(`cannot run ${program}: ${run.error.message}`);
  process.exit(run.status ?? 1);
}

/**
 * Installs pinned npm packages into a folder of their own, unless they are there. None of their scripts run.
 * @param {string} folder
 * @param {Record<string, string>} dependencies
 */
export function installInto(folder, dependencies) {
  const manifest = JSON.stringify({ private: true, dependencies });
  const stamp = join(folder, "node_modules", ".installed");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === manifest) return;
  console.error(
    `Installing ${Object.entries(dependencies)
      .map((pin) => pin.join("@"))
      .join(", ")}…`,
  );
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), manifest);
  exec(["npm", "install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund"], { quiet: true });
  writeFileSync(stamp, manifest);
}

import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Adapter, layoutOf, quote } from "@tof/adapter-kit";
import { readRecord } from "@tof/install";
import type { Host } from "@tof/pipeline";
import { BUNDLE_DIR, ownCommand } from "../own-command.ts";
import { shortPath } from "../terminal/format.ts";
import { type Check, type Finding, failed, hasFailed, warning } from "./check.ts";
import { examineRuntime } from "./examine-runtime.ts";
import { checkFiles, checkState } from "./shared-parts.ts";

const about = (subject: string, findings: Finding[]): Check[] => findings.map((finding) => ({ subject, ...finding }));

/** Checks every install, or those of one runtime. */
export async function examine(host: Host, adapters: readonly Adapter[], only?: string): Promise<Check[]> {
  const record = readRecord(host.paths);
  const runtimes = Object.entries(record?.runtimes ?? {}).filter(([name]) => (only ?? name) === name);
  const state = checkState(host);
  if (!record || !runtimes[0]) {
    const remedy = `Run: ${ownCommand(host)} install${only ? ` --runtime ${only}` : ""}`;
    return about("tof", [failed("install", `it is not installed for ${only ?? "any runtime"}`, remedy), ...state]);
  }
  const [firstName, { settings: firstSettings }] = runtimes[0];
  const files = checkFiles(host, record, reinstall(host, firstName, firstSettings[0]?.project));
  const checks = about("tof", [...state, ...files]);
  const canTry = !hasFailed(checks.filter(({ kind }) => kind !== "breaker"));
  for (const [name, { settings }] of runtimes) {
    const adapter = adapters.find((each) => each.name === name);
    const uninstall = `Run: ${ownCommand(host)} uninstall --runtime ${name}`;
    if (!adapter) {
      checks.push(...about(name, [warning("install", "this tof has no adapter with which to check it", uninstall)]));
      continue;
    }
    for (const project of new Set(settings.map((footprint) => footprint.project))) {
      const subject = project ? `${adapter.title} in ${shortPath(project, host.paths)}` : adapter.title;
      const footprints = settings.filter((footprint) => footprint.project === project);
      const findings =
        project && !existsSync(project)
          ? [warning("install", "the folder is gone", "Nothing needs doing.")]
          : await examineRuntime(
              host,
              { adapter, project, footprints, reinstall: reinstall(host, name, project) },
              canTry,
            );
      checks.push(...about(subject, findings));
    }
  }
  return checks;
}

/** The installed copy cannot mend itself, so another is named. */
function reinstall({ paths }: Host, runtime: string, project: string | undefined): string {
  const install = `install --runtime ${runtime}${project ? " --scope project" : ""}`;
  const where = project ? `cd ${quote(project)} && ` : "";
  if (BUNDLE_DIR === layoutOf(paths).libDir) return `Install again from where you got tof: ${where}tof ${install}`;
  return `Run: ${where}${quote(process.execPath)} ${quote(join(BUNDLE_DIR, "tof.cjs"))} ${install}`;
}

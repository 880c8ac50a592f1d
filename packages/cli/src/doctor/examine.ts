import type { Adapter } from "@tof/adapter-kit";
import { type InstallRecord, readRecord } from "@tof/install";
import { bestEffort, type Host, loadConfig } from "@tof/pipeline";
import { ownCommand } from "../own-command.ts";
import { shortPath } from "../terminal/format.ts";
import { type Check, type Finding, failed, hasFailed, warning } from "./check.ts";
import { checkFiles, checkPath, checkState } from "./common-checks.ts";
import { examineInstall } from "./examine-runtime.ts";
import { checkNode } from "./node.ts";
import { installAgain } from "./remedies.ts";
import { checkRetirement } from "./retirement.ts";
import { type SurveyedRuntime, survey } from "./survey.ts";
import { modeFor, whyOff } from "./switches.ts";

const about = (subject: string, findings: Finding[]): Check[] => findings.map((finding) => ({ subject, ...finding }));

/** Checks every install that applies in this folder, or those of one runtime. */
export async function examine(host: Host, adapters: readonly Adapter[], only?: string): Promise<Check[]> {
  const record = readRecord(host.paths);
  const runtimes = survey(host, adapters, record).filter(({ name }) => (only ?? name) === name);
  const [first] = runtimes;
  if (!first) {
    const remedy = `Run: ${ownCommand(host)} install${only ? ` --runtime ${only}` : ""}`;
    const missing = failed("install", `it is not installed for ${only ?? "any runtime"}`, remedy);
    return about("tof", [missing, ...checkState(host)]);
  }
  const checks = about("tof", [...checkState(host), ...(record ? checkOwnFiles(host, record, first) : [])]);
  const canTry = !hasFailed(checks.filter(({ kind }) => kind !== "breaker"));
  const isAnyHere = runtimes.some(({ here }) => here.length > 0);
  for (const runtime of runtimes) {
    if (runtime.here.length === 0) checks.push(...describeAbsence(host, runtime, isAnyHere));
    else checks.push(...(await examineRuntime(host, runtime, canTry)));
  }
  return checks;
}

function checkOwnFiles(host: Host, record: InstallRecord, { name, here }: SurveyedRuntime): Finding[] {
  const reinstall = here[0]?.reinstall ?? installAgain(host, name, { scope: "user", cwd: process.cwd() });
  return [...checkFiles(host, record, reinstall), ...checkNode(host, reinstall), ...checkPath(host, record)];
}

/** A fault, unless another runtime is filtered here. */
function describeAbsence(host: Host, { name, adapter, elsewhere }: SurveyedRuntime, isAnyHere: boolean): Check[] {
  const tof = ownCommand(host);
  if (!adapter) {
    const message = "this tof has no adapter with which to check it";
    return about(name, [warning("install", message, `Run: ${tof} uninstall --runtime ${name}`)]);
  }
  const finding = isAnyHere ? warning : failed;
  return about(adapter.title, [finding("install", notHere(host, elsewhere), `Run: ${tof} install --runtime ${name}`)]);
}

export function notHere({ paths }: Host, elsewhere: readonly string[]): string {
  const projects = elsewhere.map((project) => shortPath(project, paths)).join(", ");
  return `tof is installed only for ${projects || "a folder that is gone"}, and not for this folder`;
}

async function examineRuntime(host: Host, runtime: SurveyedRuntime, canTry: boolean): Promise<Check[]> {
  const loaded = bestEffort(() => loadConfig(host.paths, process.cwd()));
  const off = whyOff(host, runtime, loaded);
  const switched = off ? [(off.isLocal ? warning : failed)("settings", off.cause, off.remedy)] : [];
  const isSafe = loaded && !off && modeFor(runtime, loaded) === "safe";
  const retirement = isSafe ? checkRetirement(runtime.adapter, loaded.config, ownCommand(host)) : undefined;
  const checks = about(runtime.adapter?.title ?? runtime.name, retirement ? [retirement] : switched);
  for (const install of runtime.here) {
    const { adapter, target } = install;
    const where = { user: "", project: ` in ${shortPath(target.cwd, host.paths)}`, team: ", for the team" };
    checks.push(...about(adapter.title + where[target.scope], await examineInstall(host, install, canTry && !off)));
  }
  return checks;
}

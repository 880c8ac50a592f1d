import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Adapter, type HookAdapter, hasHook, type InstallContext } from "@tof/adapter-kit";
import { type Footprint, installContext, isIntact } from "@tof/install";
import { bestEffort, type Host, isDisabledBy, isSwitchedOff } from "@tof/pipeline";
import { ownCommand } from "../own-command.ts";
import { shortPath } from "../terminal/format.ts";
import { type Finding, failed, warning } from "./check.ts";
import { rigOf } from "./rig.ts";
import { checkVersion } from "./runtime-version.ts";
import { tryHook } from "./try-hook.ts";
import { tryModule } from "./try-module.ts";
import { tryServer } from "./try-server.ts";

/** One install of one runtime: the user's, or a project's. */
export interface Install {
  adapter: Adapter;
  project: string | undefined;
  footprints: Footprint[];
  reinstall: string;
}

/** @param canTry False where a fault that is already known would only show again. */
export async function examineRuntime(host: Host, install: Install, canTry: boolean): Promise<Finding[]> {
  const { adapter, project, footprints, reinstall } = install;
  const { paths, env } = host;
  const extras = footprints[0]?.extras ?? [];
  const place = { paths, env, node: process.execPath, platform: process.platform, cwd: project ?? process.cwd() };
  const context = installContext({ ...place, scope: project ? "project" : "user", extras }, adapter);
  const findings = footprints
    .filter((footprint) => !isIntact(footprint))
    .map(({ path }) =>
      failed("settings", `${shortPath(path, paths)} is invalid, or lacks what install wrote`, reinstall),
    );
  if (isDisabledBy(env)) findings.push(failed("settings", "TOF_DISABLE is set", "Take it out of the environment."));
  if (isSwitchedOff(paths, adapter.name))
    findings.push(failed("settings", "tof is switched off", `Run: ${ownCommand(host)} on`));
  const isWorthTrying = canTry && findings.length === 0;
  if (hasHook(adapter) && process.platform !== "win32")
    findings.push(...(await examineHook(host, { ...install, adapter }, context, isWorthTrying)));
  if (isWorthTrying && (!hasHook(adapter) || extras.includes("mcp")))
    findings.push(tryServer(context.server, reinstall));
  return findings;
}

async function examineHook(
  host: Host,
  { adapter, footprints, reinstall }: Install & { adapter: HookAdapter },
  context: InstallContext,
  isWorthTrying: boolean,
): Promise<Finding[]> {
  const { obstacles = [], rivals = [] } = adapter.install(context);
  const findings = [
    ...obstacles.map(({ cause, remedy, stops }) => (stops === "nothing" ? warning : failed)("settings", cause, remedy)),
    ...rivals.map((rival) =>
      warning(
        "rival",
        `a competing hook handles the same results, and the last to finish wins: ${rival}`,
        "Remove one of the two, or leave tof in observe mode.",
      ),
    ),
  ];
  const scratch = mkdtempSync(join(tmpdir(), "tof-doctor-"));
  try {
    const rig = rigOf(
      footprints.map(({ path }) => path),
      context.hookMarker,
      scratch,
    );
    const trial = { adapter, rig, scratch, reinstall };
    const tried = isWorthTrying ? [await tryHook(host, trial)] : [];
    if (isWorthTrying && adapter.probeModule) tried.push(...(await tryModule(host, trial, adapter.probeModule)));
    return [...tried, ...findings, ...checkVersion(adapter, host.env, scratch)];
  } finally {
    bestEffort(() => rmSync(scratch, { recursive: true }));
  }
}

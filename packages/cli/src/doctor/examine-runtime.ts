import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type HookAdapter, hasHook, type InstallContext } from "@tof/adapter-kit";
import { installContext, takesServer } from "@tof/install";
import { bestEffort, type Host } from "@tof/pipeline";
import { type Finding, failed, ok, warning } from "./check.ts";
import { rigOf } from "./rig.ts";
import { checkVersion } from "./runtime-version.ts";
import type { Install } from "./survey.ts";
import { tryHook } from "./try-hook.ts";
import { tryModule } from "./try-module.ts";
import { tryServer } from "./try-server.ts";

/** @param canTry False where a fault that is already known would only show again. */
export async function examineInstall(host: Host, install: Install, canTry: boolean): Promise<Finding[]> {
  const { adapter, target, problems, reinstall } = install;
  const context = installContext(target, adapter);
  const isWorthTrying = canTry && install.canBeTried;
  const findings: Finding[] = [];
  if (hasHook(adapter)) findings.push(...(await examineHook(host, { ...install, adapter }, context, isWorthTrying)));
  if (isWorthTrying && takesServer(adapter, target.extras)) findings.push(tryServer(context.server, reinstall));
  return [
    ...findings,
    ...problems.map(({ cause, remedy, stops }) => (stops === "nothing" ? warning : failed)("settings", cause, remedy)),
    ...(adapter.suggest?.(context) ?? []).map(({ cause, remedy }) => ({ ...ok("settings", cause), remedy })),
  ];
}

async function examineHook(
  host: Host,
  { adapter, footprints, reinstall, otherHooks }: Install & { adapter: HookAdapter },
  context: InstallContext,
  isWorthTrying: boolean,
): Promise<Finding[]> {
  const findings = [
    ...otherHooks.map((hook) =>
      warning(
        "other-hook",
        `a competing hook handles the same results, and the last to finish wins: ${hook}`,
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
    if (isWorthTrying && adapter.probeModule && context.scope !== "team")
      tried.push(...(await tryModule(host, trial, adapter.probeModule)));
    return [...tried, ...findings, ...checkVersion(adapter, host.env, scratch)];
  } finally {
    bestEffort(() => rmSync(scratch, { recursive: true }));
  }
}

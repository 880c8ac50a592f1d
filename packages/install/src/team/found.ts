/** A team's install is in no install record: it comes with a checkout, and is found by its markers. */
import { type Adapter, hasHook, isWithin, type Scope, type SettingsPlan } from "@tof/adapter-kit";
import { bestEffort } from "@tof/pipeline";
import type { Site } from "../context.ts";
import { type Installable, installationOf } from "../installation.ts";
import type { InstallRecord } from "../record.ts";
import { adopt, marksIn } from "../settings/adopt.ts";
import { type Footprint, placeOf, scopeOf } from "../settings/footprint.ts";

export const plansIn = (scope: Scope, site: Site, adapter: Installable): SettingsPlan[] =>
  installationOf(adapter, { ...site, scope, extras: [] }).settings;

/** A file may be invalid. */
export const isWritten = (plan: SettingsPlan): boolean => (bestEffort(() => marksIn(plan)) ?? []).length > 0;

/** The team's entries in this folder. */
export function teamFootprints(site: Site, adapter: Adapter): Footprint[] {
  if (!hasHook(adapter)) return [];
  return plansIn("team", site, adapter)
    .filter(isWritten)
    .map((plan) => ({ ...adopt(plan), ...placeOf({ ...site, scope: "team" }) }));
}

/** Whether the user's own install takes the results in this folder, so that the team's entry has nothing to do. */
export function hasOwnInstall(site: Site, adapter: Installable, record: InstallRecord | undefined): boolean {
  return (record?.runtimes[adapter.name]?.settings ?? []).some((footprint) => {
    const cwd = footprint.project ?? site.cwd;
    const hookFile = isWithin(site.cwd, cwd)
      ? plansIn(scopeOf(footprint), { ...site, cwd }, adapter).at(-1)
      : undefined;
    return hookFile?.path === footprint.path && isWritten(hookFile);
  });
}

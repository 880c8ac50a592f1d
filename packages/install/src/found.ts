/**
 * tof's entries that the install record does not know: settings copied from another machine, or a project that has
 * moved. They are found by their markers, in the files that an install would write.
 */
import { type Adapter, type Extra, extrasOf, type Scope, type SettingsPlan } from "@tof/adapter-kit";
import { bestEffort } from "@tof/pipeline";
import type { Site, Target } from "./context.ts";
import { type Installable, installationOf } from "./installation.ts";
import type { InstallRecord } from "./record.ts";
import { adopt, marksIn } from "./settings/adopt.ts";
import { type Footprint, placeOf } from "./settings/footprint.ts";

const SCOPES: Scope[] = ["user", "project"];

/** Every runtime's footprints: the recorded ones, and those found for the user and in this folder. */
export function knownRuntimes(
  site: Site,
  adapters: readonly Adapter[],
  record: InstallRecord | undefined,
): InstallRecord["runtimes"] {
  const runtimes = { ...record?.runtimes };
  for (const adapter of adapters) {
    if (adapter.capability === "unsupported") continue;
    const settings = knownFootprints(site, adapter, runtimes[adapter.name]?.settings ?? []);
    if (settings.length > 0) runtimes[adapter.name] = { settings };
  }
  return runtimes;
}

export function knownFootprints(site: Site, adapter: Installable, recorded: readonly Footprint[]): Footprint[] {
  const known = [...recorded];
  for (const scope of SCOPES) {
    // A client may have no settings in this scope, and a file may be invalid.
    const found = bestEffort(() => findFootprints(adapter, { ...site, scope, extras: [] })) ?? [];
    known.push(...found.filter(({ path }) => !known.some((footprint) => footprint.path === path)));
  }
  return known;
}

function findFootprints(adapter: Installable, target: Target): Footprint[] {
  const plansWith = (extras: readonly Extra[]): SettingsPlan[] =>
    installationOf(adapter, { ...target, extras }).settings;
  const plainMarks = plansWith([]).flatMap(marksIn);
  const isExtraInstalled = (extra: Extra): boolean =>
    plansWith([extra])
      .flatMap(marksIn)
      .some((mark) => !plainMarks.includes(mark));
  const extras = extrasOf(adapter).filter(isExtraInstalled);
  return plansWith(extras)
    .filter((plan) => marksIn(plan).length > 0)
    .map((plan) => ({ ...adopt(plan), ...placeOf(target), extras }));
}

/** Knowing tof's entries in a file without a footprint, and making one up for them. */
import type { SettingsPlan } from "@tof/adapter-kit";
import { readTextFile } from "@tof/pipeline";
import { holdsOwnTable } from "./edit.ts";
import type { Footprint } from "./footprint.ts";
import { isOwn, markOf } from "./own-file.ts";
import { SettingsFile } from "./settings-file.ts";

/** A name for each part of the plan that is in the file with tof's mark. */
export function marksIn(plan: SettingsPlan): string[] {
  const { path } = plan;
  if (plan.dialect === "own") return isOwn(path, markOf(plan)) ? [path] : [];
  if (plan.dialect === "toml") return holdsOwnTable(plan, readTextFile(path) ?? "") ? [path] : [];
  const file = new SettingsFile(path, plan.dialect);
  return plan.entries.filter((entry) => entry.marker && file.holds(entry)).map((entry) => `${path} ${entry.path}`);
}

/** What was there before is unknown, so undoing this also removes the objects and arrays that it leaves empty. */
export function adopt(plan: SettingsPlan): Footprint {
  const { path } = plan;
  if (plan.dialect === "own") return { path, dialect: "own" };
  if (plan.dialect === "toml")
    return { path, dialect: "toml", table: plan.table, marker: plan.marker, isNewFile: false, added: "" };
  const holders = plan.entries.map((entry) => ("set" in entry ? entry.path.slice(0, -1) : entry.path));
  const created = holders.flatMap((keys) => keys.map((_, at) => keys.slice(0, at + 1)));
  return {
    ...{ path, dialect: plan.dialect, origin: "object", entries: plan.entries },
    created: created.toSorted((a, b) => a.length - b.length),
    filled: [{ path: [], inner: "" }],
  };
}

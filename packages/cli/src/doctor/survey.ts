/** What each installed runtime does in this folder, from its real settings. Nothing is run. For `status` and `doctor`. */
import { existsSync } from "node:fs";
import { delimiter } from "node:path";
import { type Adapter, findOnPath, hasHook, isWithin, layoutOf, type Problem } from "@tof/adapter-kit";
import {
  type Footprint,
  hasOwnInstall,
  type Installable,
  type InstallRecord,
  installationOf,
  isIntact,
  knownRuntimes,
  scopeOf,
  type Target,
  teamFootprints,
} from "@tof/install";
import type { Host } from "@tof/pipeline";
import { siteOf } from "../installed.ts";
import { ownCommand } from "../own-command.ts";
import { shortPath } from "../terminal/format.ts";
import { installAgain } from "./remedies.ts";

/** One install of one runtime: the user's, a project's or a team's. */
export interface Install {
  adapter: Installable;
  target: Target;
  footprints: Footprint[];
  /** The remedy for damage to it. */
  reinstall: string;
  /** False where a trial could only fail, as when its entries are damaged. */
  canBeTried: boolean;
  problems: Problem[];
  otherHooks: string[];
}

export interface SurveyedRuntime {
  name: string;
  /** `undefined` where the install has outlived it. */
  adapter: Installable | undefined;
  /** False if only its entries were found, as in settings from another machine. */
  isRecorded: boolean;
  files: string[];
  /** The installs that a session in this folder loads. */
  here: Install[];
  /** The other projects that have an install. */
  elsewhere: string[];
}

export function survey(host: Host, adapters: readonly Adapter[], record: InstallRecord | undefined): SurveyedRuntime[] {
  const site = siteOf(host);
  const known = knownRuntimes(site, adapters, record);
  for (const adapter of adapters.filter(hasHook)) {
    const teams = hasOwnInstall(site, adapter, record) ? [] : teamFootprints(site, adapter);
    if (teams.length > 0) known[adapter.name] = { settings: [...(known[adapter.name]?.settings ?? []), ...teams] };
  }
  return Object.entries(known).map(([name, { settings }]) => {
    const adapter = adapters.filter((each) => each.capability !== "unsupported").find((each) => each.name === name);
    const isRecorded = record?.runtimes[name] !== undefined;
    const runtime: SurveyedRuntime = {
      isRecorded,
      name,
      adapter,
      files: settings.map(({ path }) => path),
      here: [],
      elsewhere: [],
    };
    if (!adapter) return runtime;
    for (const footprints of byInstall(settings)) {
      const { project, extras = [] } = footprints[0];
      const target = { ...site, cwd: project ?? site.cwd, scope: scopeOf(footprints[0]), extras };
      if (target.scope === "team") runtime.here.push(inspectTeamInstall(host, adapter, target, footprints));
      else if (appliesIn(site.cwd, adapter, project))
        runtime.here.push(inspect(host, adapter, target, footprints, isRecorded));
      else if (project && existsSync(project)) runtime.elsewhere.push(project);
    }
    return runtime;
  });
}

function byInstall(footprints: readonly Footprint[]): [Footprint, ...Footprint[]][] {
  const installs = new Map<string, [Footprint, ...Footprint[]]>();
  for (const footprint of footprints) {
    const key = `${scopeOf(footprint)} ${footprint.project}`;
    installs.set(key, [...(installs.get(key) ?? []), footprint] as [Footprint, ...Footprint[]]);
  }
  return [...installs.values()];
}

const appliesIn = (cwd: string, { readsParentFolders }: Installable, project: string | undefined): boolean =>
  project === undefined || project === cwd || (!!readsParentFolders && isWithin(cwd, project));

function inspect(host: Host, adapter: Installable, target: Target, known: Footprint[], isRecorded: boolean): Install {
  const { settings, problems, otherHooks } = installationOf(adapter, target);
  const reinstall = installAgain(host, adapter.name, target);
  const needed = settings.map(({ path }) => path);
  const footprints = known.filter(({ path }) => needed.includes(path));
  const damage = isRecorded ? damageTo(footprints, needed, host) : [COPIED];
  // A plugin module and a hook each work without the other.
  const hasTwoParts = hasHook(adapter) && adapter.probeModule !== undefined;
  const stops = isRecorded && hasTwoParts && footprints.some(isIntact) ? ("part" as const) : undefined;
  return {
    ...{ adapter, target, footprints, reinstall, otherHooks },
    canBeTried: damage.length === 0,
    problems: [...damage.map((cause) => ({ cause, remedy: reinstall, stops })), ...problems],
  };
}

function inspectTeamInstall(host: Host, adapter: Installable, target: Target, footprints: Footprint[]): Install {
  const { problems, otherHooks } = installationOf(adapter, target);
  const install = `Run: ${ownCommand(host)} install --runtime ${adapter.name}`;
  const needed = footprints.map(({ path }) => path);
  const damage = damageTo(footprints, needed, host).map((cause) => ({ cause, remedy: `${install} --scope team` }));
  const PATH = [host.env.PATH, layoutOf(host.paths).shimDir].join(delimiter);
  const hasTof = findOnPath("tof", { ...host.env, PATH }) !== undefined;
  const needsGitBash = target.platform === "win32" && hasHook(adapter) && adapter.launcher !== undefined;
  if (needsGitBash) problems.push({ cause: UNTRIED_ON_WINDOWS, remedy: install, stops: "nothing" });
  return {
    ...{ adapter, target, footprints, otherHooks },
    reinstall: install,
    canBeTried: hasTof && !needsGitBash && damage.length === 0,
    // Without tof, the one remedy is to install it.
    problems: hasTof ? [...damage, ...problems] : [{ cause: NO_TOF, remedy: install }],
  };
}

export const NO_TOF = "this project's team uses tof, and you have not installed it";

const UNTRIED_ON_WINDOWS = "the team's hook needs a POSIX shell such as Git Bash, and was not tried";

const COPIED = "the settings hold tof's entries from another machine, and tof is not installed on this one";

function damageTo(footprints: readonly Footprint[], needed: readonly string[], { paths }: Host): string[] {
  // As when a variable moves the runtime's folder.
  if (footprints.length === 0)
    return [`with this environment it reads ${shortPath(needed.at(-1) ?? "", paths)}, and tof is not installed there`];
  return footprints
    .filter((footprint) => !isIntact(footprint))
    .map(({ path }) => `${shortPath(path, paths)} is invalid, or lacks what install wrote`);
}

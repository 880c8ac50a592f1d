/** Adding and removing a team's entries. Neither touches the user's own install or configuration. */
import { type Adapter, type HookAdapter, hasHook, type Installation } from "@tof/adapter-kit";
import { type FileChange, isChange, missingFolders } from "../changes.ts";
import type { Site } from "../context.ts";
import { isIgnored } from "../git-exclude.ts";
import { installationOf } from "../installation.ts";
import { type InstallRequest, supported } from "../request.ts";
import { edit, undo } from "../settings/edit.ts";
import { type Footprint, placeOf } from "../settings/footprint.ts";
import { isWritten, plansIn, teamFootprints } from "./found.ts";
import { apartFrom, readTeamRecord, teamRecordChange } from "./record.ts";

export interface TeamPlan extends Required<Installation> {
  changes: FileChange[];
  /** Files that `git add` would pass over. */
  ignored: string[];
}

export function planTeamInstall(request: InstallRequest): TeamPlan {
  const { paths, env } = request;
  const site = { ...request, node: request.source.node };
  const adapter = refuseWhatCannotBeShared(request);
  const installation = installationOf(adapter, { ...site, extras: [] });
  const files = installation.settings.map(({ path }) => path);
  refuseOwnFiles(site, adapter, files);

  const known = knownFootprints(site, adapter);
  const earlierAt = (path: string): Footprint | undefined => known.find((footprint) => footprint.path === path);
  const edits = installation.settings.map((plan) => edit(plan, earlierAt(plan.path)));
  const written = edits.map(({ footprint }) => ({ ...footprint, ...placeOf(site) }));
  const earlier = readTeamRecord(paths);
  const record = teamRecordChange(paths, {
    settings: [...apartFrom(earlier.settings, written), ...written],
    folders: [...new Set([...earlier.folders, ...files.flatMap(missingFolders)])],
  });
  return {
    ...installation,
    changes: [record, ...edits.map(({ change }) => ({ ...change, isShared: true }))],
    ignored: files.filter((path) => isIgnored(path, site.cwd, env)),
  };
}

export function planTeamUninstall(
  site: Site,
  adapters: readonly Adapter[],
): { changes: FileChange[]; folders: string[] } {
  const leaving = adapters.flatMap((adapter) => knownFootprints(site, adapter));
  const { settings, folders } = readTeamRecord(site.paths);
  const record = teamRecordChange(site.paths, { settings: apartFrom(settings, leaving), folders });
  return { changes: leaving.length > 0 ? [...leaving.map(undo), record].filter(isChange) : [], folders };
}

function knownFootprints(site: Site, adapter: Adapter): Footprint[] {
  const { settings } = readTeamRecord(site.paths);
  return teamFootprints(site, adapter).map((found) => settings.find(({ path }) => path === found.path) ?? found);
}

function refuseWhatCannotBeShared({ adapter, extras, mode, level, retire, wantsShims }: InstallRequest): HookAdapter {
  const { name, title } = supported(adapter);
  if (!hasHook(adapter) || extras.mcp)
    throw new Error(
      `${title} would report a committed MCP server as broken to each teammate without tof. Each who wants it runs: tof install --runtime ${name}${hasHook(adapter) ? " --mcp" : ""}`,
    );
  const setting = (mode && `mode ${mode}`) ?? (level && `level ${level}`);
  if (setting) throw new Error(`a team's settings go in .tof.json. Run: tof config set ${setting} --scope project`);
  if (extras.failures !== undefined || retire !== undefined || wantsShims !== undefined)
    throw new Error(
      "--failures, --retire and --shim are each teammate's own choice, so --scope team takes none of them",
    );
  return adapter;
}

/** One file cannot be both committed and bound to this machine. */
function refuseOwnFiles(site: Site, adapter: HookAdapter, files: readonly string[]): void {
  const users = plansIn("user", site, adapter).find(({ path }) => files.includes(path));
  if (users) throw new Error(`${users.path} holds your own settings. Run this in the project's folder.`);
  const projects = plansIn("project", site, adapter).find((plan) => files.includes(plan.path) && isWritten(plan));
  if (projects)
    throw new Error(
      `${projects.path} holds your own install for this folder. First run: tof uninstall --runtime ${adapter.name} --scope project`,
    );
}

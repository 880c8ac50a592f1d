/** What a team's entry needs on a machine that has tof, and no install. */
import { join } from "node:path";
import { resolvePaths, TEAM_VARIABLE } from "@tof/pipeline";
import { applyChanges } from "../changes.ts";
import { recoverFiles } from "../own-files.ts";
import { pathLine, type ScriptContext } from "../scripts/shell.ts";

export interface TeamHook {
  /** For the hook's environment. */
  variables: Record<string, string>;
  /** The shell line that puts `tof-recover` on PATH. */
  pathLine: string;
}

/**
 * Makes a `tof-recover` that runs this tof, or throws. It goes under the state folder, which any user can write, and
 * the hook is told to take that place for the install's.
 */
export function prepareTeamHook(context: ScriptContext, bundleDir: string): TeamHook {
  const folders = { ...context.paths.variables, XDG_DATA_HOME: join(context.paths.stateDir, "team") };
  const standIn = { ...context, paths: resolvePaths({ ...context.env, ...folders }) };
  applyChanges(recoverFiles(standIn, join(bundleDir, "tof.cjs")));
  return { variables: { ...folders, [TEAM_VARIABLE]: "1" }, pathLine: pathLine(standIn) };
}

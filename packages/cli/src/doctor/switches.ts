/** The user's and the project's own ways to stop tof. */
import {
  type Host,
  isDisabledBy,
  isSwitchedOff,
  joinedToTeam,
  type LoadedConfig,
  type Mode,
  modeOf,
  switchedOffProject,
} from "@tof/pipeline";
import { ownCommand } from "../own-command.ts";
import { shortPath } from "../terminal/format.ts";
import type { SurveyedRuntime } from "./survey.ts";

export interface OffReason {
  cause: string;
  remedy: string;
  /** A choice for one project, which is no fault of the install. */
  isLocal?: boolean;
}

/** A client with only the MCP server goes by the server's name, and its install is the opt-in. */
const modeKeyOf = ({ name, adapter }: SurveyedRuntime): [string, Mode?] =>
  adapter?.capability === "manual" ? ["mcp", "safe"] : [name];

const hasTeamInstall = ({ here }: SurveyedRuntime): boolean => here.some(({ target }) => target.scope === "team");

export const modeFor = (runtime: SurveyedRuntime, loaded: LoadedConfig): Mode =>
  modeOf(hasTeamInstall(runtime) ? joinedToTeam(loaded) : loaded, ...modeKeyOf(runtime));

/** @param loaded `undefined` if the configuration is invalid. */
export function whyOff(host: Host, runtime: SurveyedRuntime, loaded: LoadedConfig | undefined): OffReason | undefined {
  const { paths, env } = host;
  const [name] = modeKeyOf(runtime);
  const tof = ownCommand(host);
  if (isDisabledBy(env)) return { cause: "TOF_DISABLE is set", remedy: "Take it out of the environment." };
  if (isSwitchedOff(paths, name)) return { cause: "switched off", remedy: `Run: ${tof} on` };
  const project = switchedOffProject(paths, name, process.cwd());
  if (project)
    return {
      cause: `switched off in ${shortPath(project, paths)}`,
      remedy: `Run: ${tof} on --scope project`,
      isLocal: true,
    };
  if (!loaded || modeFor(runtime, loaded) !== "off") return undefined;
  const isLocal = modeFor(runtime, { ...loaded, stated: { ...loaded.stated, project: {} } }) !== "off";
  if (!isLocal && !runtime.isRecorded && !hasTeamInstall(runtime)) return undefined;
  if (isLocal) {
    const file = shortPath(loaded.files.at(-1) ?? "", paths);
    return {
      cause: `switched off by the project, in ${file}`,
      remedy: "To filter here, take the mode out of that file.",
      isLocal,
    };
  }
  return { cause: "switched off in your configuration", remedy: `Run: ${tof} config set runtimes.${name}.mode safe` };
}

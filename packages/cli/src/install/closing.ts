import type { Adapter } from "@tof/adapter-kit";
import type { InstallPlan } from "@tof/install";
import { type Host, loadConfig } from "@tof/pipeline";
import { hanging } from "../terminal/layout.ts";
import { colours } from "../terminal/print.ts";
import type { Asked } from "./options.ts";

/** The three lines with which an install ends. */
interface Closing {
  /** What happens from now on. */
  now: string;
  /** A label and a command: how to see tof at work, or what is left to do first. */
  next: [string, string];
  undo: string;
}

const LABEL_COLUMNS = 6;

const commandLine = (label: string, command: string): string =>
  `${label}:`.padEnd(LABEL_COLUMNS) + colours.cyan(command);

export const closingLines = ({ now, next, undo }: Closing): string[] => [
  ...hanging("Now:".padEnd(LABEL_COLUMNS), now),
  commandLine(...next),
  commandLine("Undo", undo),
];

interface Ended extends Asked {
  /** How to run tof. */
  tof: string;
  hasFailedCheck: boolean;
}

export function closeInstall({ name, title }: Adapter, plan: InstallPlan, host: Host, ended: Ended): Closing {
  const { tof, scope } = ended;
  const undo = `${tof} uninstall --runtime ${name}${scope === "project" ? " --scope project" : ""}`;
  const see: Closing["next"] = ["See", `${tof} stats`];
  if (ended.hasFailedCheck)
    return { now: "tof is not fully at work until the ✗ above is mended.", next: ["Then", `${tof} doctor`], undo };
  if (!plan.mode) return { now: `${title} can call the tools of tof's MCP server.`, next: see, undo };

  const mode = ended.isOff ? "off" : plan.mode.mode;
  const isKept = ended.isOff ? !ended.mode : plan.mode.isKept;
  const modeWords = `mode ${mode}${isKept ? ", as before" : ""}`;
  if (mode === "off") {
    const switchOn = ended.isOff ? `${tof} on` : `${tof} install --runtime ${name} --mode safe`;
    return { now: `tof does nothing in ${title} (${modeWords}).`, next: ["On", switchOn], undo };
  }
  const level = ended.level ?? loadConfig(host.paths, undefined).config.level;
  const does = mode === "safe" ? "shortens tool results" : "only measures tool results";
  return { now: `tof ${does} in ${title} (${modeWords}; level ${level}).`, next: see, undo };
}

/** @param hasTof Whether the team's entries find a tof on this machine. */
export function closeTeamInstall({ name }: Adapter, files: readonly string[], tof: string, hasTof: boolean): Closing {
  return {
    now: `commit ${files.join(" and ")}, and .tof.json if you have one. Teammates who have tof then get filtered output, and the others notice nothing.${hasTof ? "" : " You have no tof of your own yet."}`,
    next: hasTof ? ["See", `${tof} stats`] : ["Next", `${tof} install --runtime ${name}`],
    undo: `${tof} uninstall --runtime ${name} --scope team`,
  };
}

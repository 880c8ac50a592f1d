import type { Adapter } from "@tof/adapter-kit";
import { readRecord } from "@tof/install";
import {
  countOpenBreakers,
  type Host,
  type Level,
  type LoadedConfig,
  loadConfig,
  type Mode,
  messageOf,
  storeOf,
} from "@tof/pipeline";
import { version } from "../../package.json";
import { hasFailed } from "../doctor/check.ts";
import { checkMissingFiles } from "../doctor/common-checks.ts";
import { notHere } from "../doctor/examine.ts";
import { checkNode } from "../doctor/node.ts";
import { checkRetirement } from "../doctor/retirement.ts";
import { type Install, type SurveyedRuntime, survey } from "../doctor/survey.ts";
import { modeFor, whyOff } from "../doctor/switches.ts";
import { ownCommand } from "../own-command.ts";

export interface RuntimeStatus {
  name: string;
  hasHook: boolean;
  /** What happens to a result now, in this folder. */
  mode: Mode;
  offBecause?: string;
  /** What else does not work, such as recovery. */
  faults: string[];
  /** What becomes of a full context, where tof could retire old results. */
  retirement?: string | undefined;
  settings: string[];
}

export interface Status {
  version: string;
  runtimes: RuntimeStatus[];
  level?: Level;
  config: { files: string[]; ignored: string[]; warnings: string[] };
  store?: { path: string; entries: number; bytes: number };
  openBreakers: number;
  problems: string[];
}

export function readStatus(host: Host, adapters: readonly Adapter[]): Status {
  const { paths } = host;
  const problems: string[] = [];
  const attempt = <Value>(read: () => Value): Value | undefined => {
    try {
      return read();
    } catch (error) {
      problems.push(messageOf(error));
      return undefined;
    }
  };
  const loaded = attempt(() => loadConfig(paths, process.cwd()));
  const store = attempt(() => ({ path: storeOf(host).root, ...storeOf(host).usage() }));
  const record = attempt(() => readRecord(paths));
  const broken = record ? [...checkNode(host, ""), ...checkMissingFiles(host, record, "")] : [];
  problems.push(...broken.filter((finding) => hasFailed([finding])).map(({ message }) => message));
  const commonCause = loaded ? problems[0] : "the configuration is invalid, so all output passes through";
  return {
    version,
    runtimes: survey(host, adapters, record).map((runtime) => statusOf(host, runtime, loaded, commonCause)),
    level: loaded?.config.level,
    config: { files: loaded?.files ?? [], ignored: loaded?.ignored ?? [], warnings: loaded?.warnings ?? [] },
    store,
    openBreakers: countOpenBreakers(paths),
    problems,
  };
}

function blockerOf({ adapter, problems }: Install): string | undefined {
  const isServerOnly = adapter.capability === "manual";
  return problems.find(({ stops }) => stops === undefined || (isServerOnly && stops === "server"))?.cause;
}

/** @param commonCause What stops every runtime. */
function statusOf(
  host: Host,
  runtime: SurveyedRuntime,
  loaded: LoadedConfig | undefined,
  commonCause: string | undefined,
): RuntimeStatus {
  const { name, adapter, here, elsewhere, files } = runtime;
  const blockers = here.map(blockerOf);
  const offBecause =
    (adapter && here.length === 0 ? notHere(host, elsewhere) : undefined) ??
    whyOff(host, runtime, loaded)?.cause ??
    commonCause ??
    // One install that works is enough.
    (blockers.every(Boolean) ? blockers[0] : undefined);
  const faults = here.flatMap(({ problems }) => problems).filter(({ stops }) => stops !== "nothing");
  const mode = loaded && !offBecause ? modeFor(runtime, loaded) : "off";
  const retirement = loaded && mode === "safe" ? checkRetirement(adapter, loaded.config, ownCommand(host)) : undefined;
  return {
    name,
    hasHook: adapter?.capability !== "manual",
    mode,
    retirement: retirement?.message,
    offBecause,
    faults: [...new Set(faults.map(({ cause }) => cause))],
    settings: files,
  };
}

import { spawnSync } from "node:child_process";
import { findOnPath, type HookAdapter } from "@tof/adapter-kit";
import { type Finding, warning } from "./check.ts";

const compare = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });

/** @param scratch A home for the runtime, since some unpack themselves or write settings even for `--version`. */
export function checkVersion({ signs, evidence }: HookAdapter, env: NodeJS.ProcessEnv, scratch: string): Finding[] {
  const program = signs.programs.map((name) => findOnPath(name, env)).find(Boolean);
  if (!program) return [];
  const options = { env: { PATH: env.PATH, HOME: scratch }, cwd: scratch, input: "", timeout: 10_000 };
  const found = /\d{1,6}\.\d{1,6}\.\d{1,6}/.exec(String(spawnSync(program, ["--version"], options).stdout))?.[0];
  if (!found) return [];
  const ofSameMajor = evidence.versions.filter((tested) => Number.parseInt(tested, 10) === Number.parseInt(found, 10));
  const tested = (ofSameMajor.length > 0 ? ofSameMajor : evidence.versions).toSorted(compare).at(-1) ?? found;
  if (compare(found, tested) <= 0) return [];
  const remedy = "Upgrade tof, or ask the agent whether a long test run ends in a line that begins with [tof:.";
  return [warning("version", `version ${found} is newer than ${tested}, which tof was tested with`, remedy)];
}

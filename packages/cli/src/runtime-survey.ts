import { type Adapter, detect } from "@tof/adapter-kit";
import type { Host } from "@tof/pipeline";
import { installedRuntimes } from "./installed.ts";

export interface SurveyedRuntime {
  adapter: Adapter;
  /** The program or folder that shows it to be on this machine. */
  foundAt: string | undefined;
  /** Whether tof is installed for it. */
  isInstalled: boolean;
}

export function surveyRuntimes(adapters: readonly Adapter[], { paths, env }: Host): SurveyedRuntime[] {
  const installed = installedRuntimes(paths);
  const place = { home: paths.home, cwd: process.cwd(), env, platform: process.platform };
  return adapters.map((adapter) => ({
    adapter,
    foundAt: detect(adapter, place),
    isInstalled: installed.includes(adapter.name),
  }));
}

const SUMMARIES: Record<Adapter["capability"], string> = {
  "native-replace": "shell output is filtered",
  "observe-only": "savings are only measured",
  manual: "gets the MCP server",
  unsupported: "not supported",
};

export const summaryOf = ({ capability }: Adapter): string => SUMMARIES[capability];

import { recoverReadsOf } from "@tof/adapter-kit";
import type { Host } from "@tof/adapter-kit/hook";
import { placeOfProcess } from "../settings-files.ts";
import { blockingRuleProblems } from "./permissions.ts";
import { sandboxProblems } from "./sandbox.ts";

/** Whether the user's settings keep the shell from running a footer's command, for the reasons that `doctor` gives. */
export function isFooterBlocked(host: Host, cwd: string | undefined): boolean {
  const place = placeOfProcess(host, host.env.CLAUDE_PROJECT_DIR || cwd);
  const recoverReads = recoverReadsOf(host.paths);
  return blockingRuleProblems(place).length > 0 || sandboxProblems({ ...place, recoverReads }).length > 0;
}

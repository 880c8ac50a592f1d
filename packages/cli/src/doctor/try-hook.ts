import { rmSync } from "node:fs";
import { join } from "node:path";
import type { HookAdapter, Probed, Rig } from "@tof/adapter-kit";
import { missingFolders, removeEmptyFolders } from "@tof/install";
import {
  bestEffort,
  type Host,
  messageOf,
  type Outcome,
  type PassReason,
  PROBE_VARIABLE,
  storeOf,
} from "@tof/pipeline";
import { ownCommand } from "../own-command.ts";
import { explain } from "../terminal/explanations.ts";
import { type Finding, failed, ok, warning } from "./check.ts";
import { footerIn, takeOutcome } from "./probe-outcome.ts";
import { type TriedClaims, tryClaims } from "./try-claims.ts";

const LAST_LINE = "error: this line must stay";
const PASSES = Array.from({ length: 40 }, (_, at) => ` ✓ src/probe.test.ts > hook > passes check ${at} 1ms\n`).join("");
const TOTALS = "\n Test Files  1 passed (1)\n      Tests  40 passed (40)\n";

/**
 * Repeats, which every level shortens, and a test run, since the hook's code cache holds what its first run needs.
 * It is under 8,000 characters, so that every runtime shows its original in one piece.
 */
const OUTPUT = `${"tof doctor is trying the hook\n".repeat(150)}${PASSES}${TOTALS}${LAST_LINE}\n`;

/** Where the user's own settings keep the sample from being filtered. */
const DUE_TO_SETTINGS: readonly PassReason[] = ["no-noise", "too-small", "too-large", "passthrough"];

const WITHOUT_FOOTER =
  "the hook shortened a sample only by edits that lose no text, since the agent could not follow a footer";

export interface Trial {
  adapter: HookAdapter;
  rig: Rig;
  scratch: string;
  reinstall: string;
}

/** Runs a probe, whose outcome tof writes to the file `report`. It leaves nothing behind, and no metric. */
export async function withProbe<Value>(
  host: Host,
  { adapter, scratch }: Trial,
  probe: (session: string, report: string) => Promise<Value>,
): Promise<Value> {
  const session = `doctor ${process.pid} ${adapter.name}`;
  const report = join(scratch, "outcome.json");
  const folders = missingFolders(join(storeOf(host).root, "entry"));
  const { PATH } = process.env;
  process.env[PROBE_VARIABLE] = report;
  try {
    return await probe(session, report);
  } finally {
    delete process.env[PROBE_VARIABLE];
    // A plugin adds to it.
    if (PATH !== undefined) process.env.PATH = PATH;
    rmSync(report, { force: true });
    bestEffort(() => storeOf(host).removeSession(session));
    removeEmptyFolders(folders);
  }
}

/** Sends a sample of each kind through the installed hook, and follows the footers. */
export function tryHook(host: Host, trial: Trial): Promise<Finding> {
  const { adapter, rig, reinstall } = trial;
  return withProbe(host, trial, async (session, report) => {
    const sample = { session, cwd: process.cwd(), command: "npx tof-doctor --run", output: OUTPUT };
    const probed = await adapter.probe(sample, rig);
    const outcome = takeOutcome(report);
    if (outcome.kind !== "replaced") return describeUntouched(outcome, host);
    if (!outcome.handle)
      return warning("probe", WITHOUT_FOOTER, "Mend what keeps the agent from fetching an original.");
    await followFooter(probed);
    return describeSuccess(await tryClaims(adapter, rig, { session, report }), host);
  }).catch((error) => failed("probe", messageOf(error), reinstall));
}

async function followFooter(probed: Probed | undefined): Promise<void> {
  const shown = typeof probed?.shown === "string" ? probed.shown : "";
  const footer = footerIn(shown);
  if (!footer || !shown.includes(LAST_LINE)) throw new Error("the hook's answer holds no valid replacement");
  if ((await probed?.follow(footer)) !== OUTPUT) throw new Error("the footer did not lead to the original");
}

function describeSuccess({ shortened, passed }: TriedClaims, host: Host): Finding {
  const list = (titles: string[]): string => new Intl.ListFormat("en-GB").format(titles);
  const also = shortened.length > 0 ? `; it also shortened ${list(shortened)}` : "";
  const message = `the hook shortened a sample, and its footer led to the exact original${also}`;
  if (passed.length === 0) return ok("probe", message);
  return warning("probe", `${message}; it let ${list(passed)} pass`, `Run: ${ownCommand(host)} config list`);
}

function describeUntouched({ reason, detail }: Extract<Outcome, { kind: "untouched" }>, host: Host): Finding {
  if (reason === "observe") return ok("probe", "the hook measured a sample, and left it as it was");
  const message = `the hook let a sample pass, because ${explain(reason, detail)}`;
  const settings = `Run: ${ownCommand(host)} config list`;
  if (DUE_TO_SETTINGS.includes(reason)) return warning("probe", message, settings);
  return failed(
    "probe",
    message,
    reason === "store-failed" ? "Make that place writable, or free some space." : settings,
  );
}

import { existsSync, readFileSync, rmSync } from "node:fs";
import type { ModuleProbe } from "@tof/adapter-kit";
import { type Host, messageOf, type Outcome } from "@tof/pipeline";
import { ownCommand } from "../own-command.ts";
import { explain } from "../terminal/explanations.ts";
import { type Finding, failed, ok, warning } from "./check.ts";
import { type Trial, withProbe } from "./try-hook.ts";

/** Sends a sample of each kind of result through the installed plugin module and its worker. */
export async function tryModule(host: Host, trial: Trial, probe: ModuleProbe): Promise<Finding[]> {
  /** The kinds, by why they passed; under "" those that were shortened. */
  const kindsByCause = new Map<string, string[]>();
  try {
    await withProbe(host, trial, async (session, report) => {
      for await (const { kind, shown } of probe({ session, cwd: process.cwd() }, trial.rig)) {
        const cause = causeOfPassing(takeOutcome(report, kind), shown);
        kindsByCause.set(cause, [...(kindsByCause.get(cause) ?? []), kind]);
      }
    });
  } catch (error) {
    return [failed("probe", messageOf(error), trial.reinstall)];
  }
  if (kindsByCause.size === 0)
    return [warning("probe", "this install has no plugin module, so only shell output is filtered", trial.reinstall)];
  return [...kindsByCause].map(([cause, kinds]) => describe(cause, kinds.join(", "), host));
}

function takeOutcome(report: string, kind: string): Outcome {
  if (!existsSync(report)) throw new Error(`the plugin module's worker gave no answer for ${kind}`);
  const outcome = JSON.parse(readFileSync(report, "utf8")) as Outcome;
  rmSync(report);
  return outcome;
}

const SHORTENED = "";
const MEASURED = "observe";

function causeOfPassing(outcome: Outcome, shown: string): string {
  if (outcome.kind === "untouched")
    return outcome.reason === MEASURED ? MEASURED : explain(outcome.reason, outcome.detail);
  if (!shown.includes(outcome.text)) throw new Error("the plugin module did not pass on its worker's answer");
  return SHORTENED;
}

function describe(cause: string, kinds: string, host: Host): Finding {
  if (cause === SHORTENED) return ok("probe", `the plugin module and its worker shortened samples of ${kinds}`);
  if (cause === MEASURED) return ok("probe", `the plugin module and its worker only measured samples of ${kinds}`);
  return warning(
    "probe",
    `the plugin module let samples of ${kinds} pass, because ${cause}`,
    `Run: ${ownCommand(host)} config list`,
  );
}

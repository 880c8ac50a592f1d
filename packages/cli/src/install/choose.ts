import type { Adapter } from "@tof/adapter-kit";
import type { Host } from "@tof/pipeline";
import { ownCommand } from "../own-command.ts";
import { summaryOf, surveyRuntimes } from "../runtime-survey.ts";
import { print } from "../terminal/print.ts";

/** For `tof install` without a runtime: offers those on this machine, or where nobody can answer, lists them. */
export async function chooseRuntimes(adapters: readonly Adapter[], host: Host): Promise<Adapter[]> {
  const found = surveyRuntimes(adapters, host).filter(
    ({ adapter, foundAt }) => foundAt && adapter.capability !== "unsupported",
  );
  const tof = ownCommand(host);
  if (found.length === 0) {
    print(
      "No agent runtime was found on this machine, and nothing was changed.",
      `To name one yourself: ${tof} install --runtime NAME`,
      `NAME is one of: ${adapters.map(({ name }) => name).join(", ")}.`,
    );
    return [];
  }
  const offers = found.map(({ adapter, isInstalled }) => ({
    value: adapter.name,
    label: `${adapter.title}: ${summaryOf(adapter)}${isInstalled ? " (installed)" : ""}`,
  }));
  if (!process.stdin.isTTY || !process.stdout.isTTY || host.env.TERM === "dumb") {
    print(
      "Nothing was changed. These runtimes are on this machine:",
      ...offers.flatMap(({ value, label }) => ["", label, `  ${tof} install --runtime ${value}`]),
    );
    return [];
  }
  const { isCancel, multiselect } = await import("@clack/prompts");
  const chosen = await multiselect({ message: "Install tof for which runtimes?", options: offers });
  if (!isCancel(chosen)) return adapters.filter(({ name }) => chosen.includes(name));
  print("Nothing was changed.");
  return [];
}

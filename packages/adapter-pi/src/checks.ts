import { join } from "node:path";
import { foldersUpFrom, type InstallContext, isSetIn, type Problem, readIfValid, valueAt } from "@tof/adapter-kit";
import { agentDirOf } from "./agent-dir.ts";

/** The nearest saved decision counts. Version 0.73 knows no trust, so a folder without a decision is only a warning. */
export function trustProblems({ scope, home, env, cwd }: InstallContext): Problem[] {
  if (scope === "user") return [];
  const agentDir = agentDirOf(home, env);
  const decisions = readIfValid(join(agentDir, "trust.json"));
  const decision = foldersUpFrom(cwd)
    .map((folder) => valueAt(decisions, [folder]))
    .find((value) => typeof value === "boolean");
  const isDefault = (value: string): boolean =>
    isSetIn(join(agentDir, "settings.json"), ["defaultProjectTrust"], value);
  if (decision ?? isDefault("always")) return [];
  const remedy = "Start pi here, and type /trust.";
  if (decision === false || isDefault("never"))
    return [{ cause: "this folder is not trusted, so pi skips its extensions", remedy }];
  return [{ cause: "pi 1.10 skips this folder's extensions until you trust it", remedy, stops: "nothing" }];
}

import type { Session } from "../agent.ts";
import type { Script, Step } from "../models/scripted-model.ts";
import type { Sandbox } from "../sandbox.ts";
import { WAREHOUSE } from "./warehouse.ts";

/** Calls of one runtime's tools. */
export interface Steps {
  shell(command: string, more?: object): Step;
  read(path: string, range?: { offset: number; limit: number }): Step;
  edit(path: string, change: { old: string; new: string }): Step;
  write(path: string, content: string): Step;
  /** These two find the warehouse's hits, and its depots. */
  search: Step;
  list: Step;
}

/** A runtime that can say what is in its context, as the shared scenarios drive it. */
export interface DrivenAgent extends Steps {
  /** @param resume Goes on with the sandbox's last session, or with a copy of it. */
  run(box: Sandbox, script: Script, options?: { resume?: "continue" | "fork" }): Promise<Session>;
}

/** A call of each kind that every runtime has, by the name of its fixture. */
export const kindSteps = (steps: Omit<Steps, "shell">): Record<string, Step> => ({
  read: steps.read(WAREHOUSE.file, { offset: 11, limit: 60 }),
  search: steps.search,
  list: steps.list,
  edit: steps.edit(WAREHOUSE.file, WAREHOUSE.edit),
  write: steps.write("notes.txt", "Order more pallets.\n"),
});

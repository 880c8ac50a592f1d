/** A project whose team uses tof, as one of its members has it. */
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { installForTeam } from "./install.ts";
import { TOF_BIN } from "./locations.ts";
import type { Sandbox } from "./sandbox.ts";
import { sandbox } from "./vitest.ts";

/** As `npm install -g` leaves it: the command, and no install. */
export const putTofOnPath = (box: Sandbox): void => symlinkSync(TOF_BIN, join(box.root, "bin", "tof"));

/** Another machine, with a checkout of the first one's project and no tof. */
export function teammateOf(lead: Sandbox): Sandbox {
  const box = sandbox("a teammate's home");
  cpSync(lead.project, box.project, { recursive: true });
  return box;
}

export function teamCheckout(runtime: string): Sandbox {
  const lead = sandbox();
  lead.copyExample();
  installForTeam(lead, runtime);
  return teammateOf(lead);
}

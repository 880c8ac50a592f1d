import type { Claim, Profile, ProfileInput } from "../../model/profile.ts";
import { cutLine } from "../shapes.ts";

const EVENT = /^ (?<thing>(?:Container|Network|Volume|Image) \S+) {1,2}(?<state>[A-Z][a-z]+) ?$/;

/** For each state that only leads to another, the states that show that it got there. */
const LEADS_TO: Record<string, readonly string[]> = {
  Creating: ["Created"],
  Created: ["Started"],
  Recreate: ["Recreated"],
  Starting: ["Started"],
  Waiting: ["Healthy", "Exited"],
  Restarting: ["Started"],
  Stopping: ["Stopped"],
  Pulling: ["Pulled"],
  Building: ["Built"],
};

/** Docker Compose reports each step of each container. One that did not get any further keeps its line. */
export const compose: Profile = {
  name: "compose",
  version: 1,
  level: "normal",
  cues: [" Container "],
  *claim({ lines, isUnclaimed }: ProfileInput): Iterable<Claim> {
    const later = new Set<string>();
    const passed: number[] = [];
    for (let line = lines.count - 1; line >= 0; line--) {
      const { thing, state } = EVENT.exec(lines.text(line))?.groups ?? {};
      if (!thing || !state) continue;
      if (isUnclaimed(line) && LEADS_TO[state]?.some((next) => later.has(`${thing} ${next}`))) passed.push(line);
      later.add(`${thing} ${state}`);
    }
    for (const line of passed.reverse()) yield cutLine(lines, line, "progress", "the steps that led to a later one");
  },
};

import type { Place, Problem } from "@tof/adapter-kit";
import { otherHooksAt } from "./index.ts";

/** What holds beside other hooks, for `tof doctor`. */
export function otherHookWarnings(place: Place): Problem[] {
  const otherHooks = otherHooksAt(place);
  if (otherHooks.length === 0) return [];
  return [
    {
      stops: "nothing",
      cause: `other hooks see the output of commands, and may redact it: ${otherHooks.join("; ")}`,
      remedy:
        "Nothing to do. tof's module filters what they leave, and skips output over 30,000 bytes. Where the module does not load, tof only measures.",
    },
  ];
}

/** A team's install has no module, and its hook stands back from any other. */
export function otherHooksOfTeam(place: Place): Problem[] {
  const otherHooks = otherHooksAt(place);
  if (otherHooks.length === 0) return [];
  return [
    {
      cause: `the team's hook only measures, since other hooks may redact the output of commands: ${otherHooks.join("; ")}`,
      remedy: "To filter what they leave, run: tof install --runtime claude",
    },
  ];
}

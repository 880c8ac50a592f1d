/** The real hook with one broken profile, chosen by the first argument. */
import { runHook } from "@tof/adapter-kit/hook";
import { claudeHook } from "../src/hook.ts";

function claim(): never {
  while (process.argv[2] === "hangs");
  throw new Error("broken on purpose");
}

runHook(claudeHook, { profiles: [{ name: "broken", version: 1, level: "normal", claim }] });

import { type Adapter, canRetire } from "@tof/adapter-kit";
import { type Config, followsConversation } from "@tof/pipeline";
import { type Finding, ok, warning } from "./check.ts";

/** What becomes of a full context, in a runtime that could retire old results. */
export function checkRetirement(adapter: Adapter | undefined, config: Config, tof: string): Finding | undefined {
  if (!adapter || !canRetire(adapter)) return undefined;
  if (!config.retire) return ok("config", "a full context is summarised; install --retire keeps every message");
  if (followsConversation(config))
    return ok("config", "when the context is full, old results are retired in place of a summary");
  const isStrict = config.level === "strict";
  return warning(
    "config",
    `retire is on, but ${isStrict ? "at the level strict" : "with your recovery settings"} a stub would outlive its original, so the summary runs`,
    `Run: ${tof} config set ${isStrict ? "level normal" : "recovery.mode conversation"}`,
  );
}

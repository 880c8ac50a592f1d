import { RECOVER_COMMAND } from "@tof/adapter-kit";
import type { Level, Settings } from "@tof/core";
import { Conversation, DeliveredContext, dryServices, type Examined, type LoadedConfig } from "@tof/pipeline";
import { asIfInstalled } from "../report/replay-config.ts";
import type { Subject } from "./subject.ts";

export interface Circumstances {
  loaded: LoadedConfig;
  level: Level;
  /** Results that the model has read before, oldest first. */
  earlier: readonly Subject[];
}

/** What a hook would make of the subject in this folder. It stores nothing. An earlier result's id is its index. */
export function examine(
  subject: Subject,
  { loaded, level, earlier }: Circumstances,
  settings?: Partial<Settings>,
): Examined {
  const conversation = new Conversation(
    dryServices(
      () => asIfInstalled(loaded),
      () => 0,
    ),
  );
  const context = new DeliveredContext();
  const deliver = ({ result }: Subject, id: string): Examined => {
    const examined = conversation.examine({
      runtime: subject.stored?.runtime ?? "filter",
      session: "inspect",
      cwd: undefined,
      result,
      id,
      context: context.exchanges,
      recoverCommand: RECOVER_COMMAND,
      level,
      settings,
      skipsMetrics: true,
    });
    context.add(id, result, examined.outcome.kind === "replaced" ? examined.outcome.text : result.stdout);
    return examined;
  };
  for (const [at, each] of earlier.entries()) deliver(each, String(at));
  return deliver(subject, "subject");
}

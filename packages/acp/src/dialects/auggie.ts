import { stringOf } from "../read/json.ts";
import { write } from "../read/reading.ts";
import type { Update } from "../read/update.ts";
import { openEnvelope } from "./auggie-envelope.ts";
import type { Dialect } from "./dialect.ts";

function recognises({ rawOutput }: Update): boolean {
  const envelope = openEnvelope(stringOf(rawOutput.output) ?? "");
  if (!envelope) return false;
  // Tags in the middle of other text are more likely a command's output, unless the envelope is complete.
  return !envelope.hasOtherText || (envelope.returnCode !== undefined && envelope.hasStream);
}

/** Everything comes at the end, between tags in `rawOutput.output`. */
export const auggie: Dialect<"auggie"> = {
  name: "auggie",
  recognises,
  isShell: recognises,
  read({ fields, rawOutput }, common) {
    const envelope = openEnvelope(stringOf(rawOutput.output) ?? stringOf(fields.rawOutput) ?? "");
    if (!envelope) return common;
    const code = envelope.returnCode?.trim() ?? "";
    return {
      ...common,
      stdout: write("aggregate", rawOutput.stdout ?? envelope.stdout),
      stderr: common.stderr ?? write("aggregate", envelope.stderr),
      embeddedExit: /^(?:0|-?[1-9]\d{0,9})$/.test(code) ? Number(code) : undefined,
    };
  },
};

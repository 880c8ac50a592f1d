import { aggregate } from "../read/common.ts";
import { fieldsOf } from "../read/json.ts";
import type { Dialect } from "./dialect.ts";

/** Deltas, in whichever of the two terminal fields the client asked for. Older versions end with the whole output. */
export const codex: Dialect<"codex"> = {
  name: "codex",
  terminalOutput: "delta",
  recognises: ({ fields, meta, rawOutput }) =>
    fields.name === "exec_command" ||
    "codex" in meta ||
    "terminal_output_delta" in meta ||
    "cwd" in fieldsOf(meta.terminal_info) ||
    "formatted_output" in rawOutput,
  isShell: ({ rawOutput }) => "formatted_output" in rawOutput || "exit_code" in rawOutput,
  exitCode: ({ rawOutput }) => rawOutput.exit_code,
  read(update, common) {
    const { formatted_output, aggregated_output } = update.rawOutput;
    const stdout = aggregate(update, formatted_output ?? aggregated_output) ?? common.stdout;
    // Output never streams in `content`, so the first delta must not be appended to it.
    return { ...common, stdout: stdout?.kind === "content" ? { ...stdout, kind: "fallback" } : stdout };
  },
};

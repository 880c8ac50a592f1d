import type { Reading } from "../read/reading.ts";
import type { Update } from "../read/update.ts";

/** What one agent does differently from `readCommon`. */
export interface Dialect<Name extends string = string> {
  /** The value of the `agent` option, and a part of the name in the agent's `initialize` answer. */
  name: Name;
  /** What `_meta.terminal_output.data` holds, if the agent sends it. */
  terminalOutput?: "delta" | "snapshot";
  /** Whether an update, of any kind, has a mark that only this agent leaves. */
  recognises(update: Update): boolean;
  /** Whether an update is a shell command's, for a call whose `kind` was never seen. */
  isShell?(update: Update): boolean;
  /** The agent's own structured field, unchecked. */
  exitCode?(update: Update): unknown;
  read(update: Update, common: Reading): Reading;
}

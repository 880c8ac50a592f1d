import * as z from "zod/mini";
import { filteredRun } from "../answer/filtered.ts";
import { IS_WINDOWS } from "../process/end-processes.ts";
import { runShell } from "../process/shell.ts";
import { defineTool, filterLevel, folderAt, MAY_DESTROY, optionalMilliseconds, optionalText } from "../tool.ts";

export const filteredShell = defineTool({
  name: "filtered_shell",
  description: `Run a ${IS_WINDOWS ? "cmd.exe" : "shell"} command. Noise is dropped and long output cut; errors and the exit code stay. No stdin; background processes end with it. Default timeout 120000.`,
  input: {
    command: z.string().check(z.minLength(1)),
    filter_level: filterLevel,
    cwd: optionalText,
    timeout_ms: optionalMilliseconds,
  },
  annotations: MAY_DESTROY,
  async run({ command, filter_level, cwd, timeout_ms }, call) {
    const ran = await runShell(call, { command, cwd: folderAt(call, cwd), timeoutMs: timeout_ms });
    return filteredRun(call, ran, filter_level);
  },
});

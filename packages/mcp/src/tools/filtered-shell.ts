import * as z from "zod/mini";
import { filteredRun, unfilteredRun } from "../answer/filtered.ts";
import { runShell } from "../process/shell.ts";
import { defineTool, folderAt, MAY_DESTROY, optionalCount, optionalText } from "../tool.ts";

export const filteredShell = defineTool({
  name: "filtered_shell",
  description:
    "Run a shell command. Noise is dropped and long output cut; errors and the exit code stay. No stdin; background processes end with it. Default timeout 120000.",
  input: {
    command: z.string().check(z.minLength(1)),
    filter_level: z.optional(z.enum(["normal", "aggressive", "passthrough"])),
    cwd: optionalText,
    timeout_ms: optionalCount(1),
  },
  annotations: MAY_DESTROY,
  async run({ command, filter_level: level, cwd, timeout_ms }, call) {
    const ran = await runShell(call, command, folderAt(cwd), timeout_ms);
    return level === "passthrough" ? unfilteredRun(call, ran, level) : filteredRun(call, ran, level);
  },
});

import { stringOf } from "../read/json.ts";
import type { Update } from "../read/update.ts";
import type { Dialect } from "./dialect.ts";

const isShell = ({ fields }: Update): boolean => stringOf(fields.toolCallId)?.startsWith("run_shell_command") ?? false;

/** The command is the title, the output is the final `content`, and the exit code is nowhere. */
export const gemini: Dialect<"gemini"> = {
  name: "gemini",
  recognises: isShell,
  isShell,
  read({ fields, finalStatus }, common) {
    const describes = fields.sessionUpdate === "tool_call" && !finalStatus && common.stdout?.kind === "content";
    return {
      ...common,
      command: common.command ?? stringOf(fields.title),
      stdout: describes ? undefined : common.stdout,
    };
  },
};

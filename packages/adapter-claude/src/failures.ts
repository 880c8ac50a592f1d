/** Failed commands. A settings hook only sees them; tof's plugin module sends the same fields, and can replace them. */
import type { ResultEvent } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

export const MODULE_EVENT = "tof:ModuleFailure";

const EXIT_LINE = /^Exit code (\d{1,3})\n/;

const failure = z.object({
  session_id: z.string(),
  cwd: z.optional(z.string()),
  hook_event_name: z.enum(["PostToolUseFailure", MODULE_EVENT]),
  tool_name: z.literal("Bash"),
  tool_input: z.object({ command: z.string() }),
  error: z.string(),
  is_interrupt: z.optional(z.boolean()),
});

export function failedResult(command: string, text: string): ResultEvent["result"] {
  const [line = "", code] = EXIT_LINE.exec(text) ?? [];
  const stdout = text.slice(line.length);
  const interrupted = /^(?:Command timed out|\[Request interrupted)/m.test(stdout);
  return { command, stdout, exitCode: code ? Number(code) : null, interrupted };
}

export function decodeFailure(value: unknown): ResultEvent<string> | undefined {
  const payload = failure.safeParse(value).data;
  if (!payload || !EXIT_LINE.test(payload.error)) return undefined;
  const result = failedResult(payload.tool_input.command, payload.error);
  return {
    kind: "result",
    session: payload.session_id,
    cwd: payload.cwd,
    result: { ...result, interrupted: result.interrupted || payload.is_interrupt === true },
    native: payload.error,
    onlyObserved: payload.hook_event_name !== MODULE_EVENT,
  };
}

export const encodeFailure = (error: string, text: string): object => ({
  content: `${EXIT_LINE.exec(error)?.[0]}${text}`,
});

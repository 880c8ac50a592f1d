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
  error: z.string().check(z.regex(EXIT_LINE)),
  is_interrupt: z.optional(z.boolean()),
});

export function failedResult(command: string, text: string): ResultEvent["result"] {
  const [line = "", code] = EXIT_LINE.exec(text) ?? [];
  const stdout = text.slice(line.length);
  const interrupted = /^(?:Command timed out|\[Request interrupted)/m.test(stdout);
  return { command, stdout, exitCode: code ? Number(code) : null, interrupted };
}

export function decodeFailure(payload: unknown): ResultEvent<string> | undefined {
  const parsed = failure.safeParse(payload).data;
  if (!parsed) return undefined;
  const result = failedResult(parsed.tool_input.command, parsed.error);
  return {
    kind: "result",
    session: parsed.session_id,
    cwd: parsed.cwd,
    result: { ...result, interrupted: result.interrupted || parsed.is_interrupt === true },
    native: parsed.error,
    onlyObserved: parsed.hook_event_name !== MODULE_EVENT,
  };
}

export const encodeFailure = (error: string, text: string): object => ({
  content: `${EXIT_LINE.exec(error)?.[0]}${text}`,
});

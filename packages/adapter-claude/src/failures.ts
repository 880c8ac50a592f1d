/** Failed commands. A settings hook only sees them; tof's plugin module sends the same fields, and can replace them. */
import { is, type ResultEvent } from "@tof/adapter-kit/hook";

export const MODULE_EVENT = "tof:ModuleFailure";

const EXIT_LINE = /^Exit code (\d{1,3})\n/;

const isFailure = is.fields({
  session_id: is.text,
  cwd: is.optional(is.text),
  hook_event_name: is.oneOf("PostToolUseFailure", MODULE_EVENT),
  tool_name: is.oneOf("Bash"),
  tool_input: is.fields({ command: is.text }),
  error: is.text,
  is_interrupt: is.optional(is.flag),
});

export function failedResult(command: string, text: string): ResultEvent["result"] {
  const [line = "", code] = EXIT_LINE.exec(text) ?? [];
  const stdout = text.slice(line.length);
  const interrupted = /^(?:Command timed out|\[Request interrupted)/m.test(stdout);
  return { command, stdout, exitCode: code ? Number(code) : null, interrupted };
}

export function decodeFailure(payload: unknown): ResultEvent<string> | undefined {
  if (!isFailure(payload) || !EXIT_LINE.test(payload.error)) return undefined;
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

import { endsIn, type Hook, type PluginAnswer, type ResultEvent, savedFile } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

/** The `tool_result` event, with two facts from the handler's context. */
const bashResult = z.object({
  cwd: z.string(),
  session: z.string(),
  event: z.object({
    toolName: z.literal("bash"),
    // Such a result goes to a script, and not to the model.
    parentToolCallId: z.optional(z.null()),
    input: z.object({ command: z.string() }),
    content: z.tuple([z.object({ type: z.literal("text"), text: z.string() })]),
    isError: z.boolean(),
  }),
});

type Native = z.infer<typeof bashResult>["event"];

const EXIT_LINE = /\n\nCommand exited with code (\d{1,3})$/;
const CUT_NOTICE = /\n\n\[Showing [^\n\]]{1,200} Full output: ([^\n]{1,4096})\]$/;

export const MAX_SHOWN_BYTES = 51_200;

const exitLineOf = (text: string, isError: boolean): string[] => (isError && EXIT_LINE.exec(text)) || [];

/** An error without an exit line is a timeout, an abort or a shell that did not start. */
export function readResult(command: string, text: string, isError: boolean): Pick<ResultEvent, "result" | "cut"> {
  const [exitLine = "", code] = exitLineOf(text, isError);
  const stdout = text.slice(0, text.length - exitLine.length);
  const [notice = "", path] = CUT_NOTICE.exec(stdout) ?? [];
  const exitCode = code ? Number(code) : isError ? null : 0;
  return {
    result: { command, stdout, exitCode, interrupted: exitCode === null },
    cut: path ? savedFile(path, stdout, endsIn(stdout.slice(0, -notice.length))) : undefined,
  };
}

export const piHook: Hook<Native> = {
  runtime: "pi",
  maxShownBytes: MAX_SHOWN_BYTES,
  decode(payload) {
    const parsed = bashResult.safeParse(payload).data;
    if (!parsed) return undefined;
    const { cwd, session, event } = parsed;
    const native = (payload as typeof parsed).event;
    const read = readResult(event.input.command, event.content[0].text, event.isError);
    return { kind: "result", session, cwd, native, ...read };
  },
  // With some providers, the exit line is the model's only sign of failure.
  encode: ({ content, isError }, text): PluginAnswer => ({
    text: text + (exitLineOf(content[0].text, isError)[0] ?? ""),
  }),
  warn: (warning): PluginAnswer => ({ warning }),
};

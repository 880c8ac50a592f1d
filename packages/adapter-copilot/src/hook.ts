import { type Hook, type HookEvent, type ResultEvent, recoverCommandOf, savedFile } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

/** The payloads name no event. Those that Copilot sends to a project's Claude Code hooks have another shape. */
const session = { sessionId: z.string(), cwd: z.string() };

const bashResult = z.object({
  ...session,
  toolName: z.literal("bash"),
  toolArgs: z.object({ command: z.string() }),
  toolResult: z.object({ resultType: z.literal("success"), textResultForLlm: z.string() }),
});

const sessionEnd = z.object({ ...session, reason: z.string(), toolName: z.optional(z.undefined()) });

type Native = z.infer<typeof bashResult>["toolResult"];

const EXIT_LINE = /<shellId: [^\n>]{1,200} completed with exit code (\d{1,3})>$/;
const CUT_NOTICE = /^Output too large to read at once \([^\n)]{1,40}\)\. Saved to: (.+)\n.*\n\nPreview.*\n/;

export const MAX_SHOWN_BYTES = 20_480;

/** `undefined` for a command that is still running. */
export function readResult(command: string, text: string): Pick<ResultEvent, "result" | "cut"> | undefined {
  const [exitLine, code] = EXIT_LINE.exec(text) ?? [];
  if (!exitLine) return undefined;
  const stdout = text.slice(0, -exitLine.length);
  const [notice = "", path] = CUT_NOTICE.exec(stdout) ?? [];
  const preview = stdout.slice(notice.length).trimEnd();
  return {
    result: { command, stdout, exitCode: Number(code) },
    cut: path ? savedFile(path, stdout, (whole) => preview !== "" && whole.startsWith(preview)) : undefined,
  };
}

function decode(value: unknown): HookEvent<Native> | undefined {
  const end = sessionEnd.safeParse(value).data;
  if (end) return { kind: "session-end", session: end.sessionId, cwd: end.cwd };
  const payload = bashResult.safeParse(value).data;
  if (!payload) return undefined;
  const native = payload.toolResult;
  const read = readResult(payload.toolArgs.command, native.textResultForLlm);
  return read && { kind: "result", session: payload.sessionId, cwd: payload.cwd, native, ...read };
}

/** The answer takes the place of the whole text, and the exit code is only in its last line. */
function encode({ textResultForLlm: original }: Native, text: string): object {
  const textResultForLlm = `${text}${text.endsWith("\n") ? "" : "\n"}${EXIT_LINE.exec(original)?.[0]}`;
  return { modifiedResult: { resultType: "success", textResultForLlm } };
}

export const copilotHook: Hook<Native> = {
  runtime: "copilot",
  maxShownBytes: MAX_SHOWN_BYTES,
  recoverCommand: recoverCommandOf,
  decode,
  encode,
};

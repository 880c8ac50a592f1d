import * as z from "zod/mini";
import type { AnsweredCall, Decoded } from "./call.ts";
import { isPreview, savedOutput } from "./saved-output.ts";

/** The most that Claude Code shows of a command's output, and so of an original that is recovered. */
export const MAX_SHOWN_BYTES = 30_000;

const EXIT_LINE = /^Exit code (\d{1,3})\n/;
const STOPPED = /^(?:Command timed out|\[Request interrupted)/m;

const shellInput = z.object({ command: z.string() });

/** What Claude Code notes of a command that it reports as a success, apart from the output. */
export const shellRecord = z.looseObject({
  stderr: z.string(),
  interrupted: z.boolean(),
  isImage: z.optional(z.literal(false)),
  persistedOutputPath: z.optional(z.string()),
  persistedOutputSize: z.optional(z.number()),
});

type ShellRecord = z.infer<typeof shellRecord>;

/** The record has no exit code. It means 0, except where Claude Code has explained another one away. */
export function endingOf(record: ShellRecord): { exitCode: number | null; interrupted: boolean } {
  const interrupted = record.interrupted || record.backgroundTaskId != null || record.timedOutAfterMs != null;
  return { exitCode: interrupted || record.returnCodeInterpretation != null ? null : 0, interrupted };
}

/** `undefined` for an error that is not a command's, such as a refused permission. */
export function decodeFailure(command: string, text: string): Decoded | undefined {
  const [head, code] = EXIT_LINE.exec(text) ?? [];
  if (!head) return undefined;
  const stdout = text.slice(head.length);
  return { head, result: { command, stdout, exitCode: Number(code), interrupted: STOPPED.test(stdout) } };
}

/** The output comes from the text and never from the record, which holds it as it was before any hook redacted it. */
function decodeSuccess(command: string, { text, record: value }: AnsweredCall): Decoded {
  const record = shellRecord.safeParse(value).data;
  if (!record) return { result: { command, stdout: text, exitCode: null } };
  const note = `\n${record.stderr.trim()}`;
  const tail = note !== "\n" && text.endsWith(note) ? note : "";
  const stdout = text.slice(0, text.length - tail.length);
  const { persistedOutputPath: path, persistedOutputSize: size } = record;
  return {
    result: { command, stdout, stderr: tail, ...endingOf(record) },
    cut: path !== undefined && isPreview(stdout) ? savedOutput(path, size, stdout) : undefined,
    tail,
  };
}

export function decodeShell(call: AnsweredCall): Decoded | undefined {
  const command = shellInput.safeParse(call.input).data?.command ?? "";
  return call.isError ? decodeFailure(command, call.text) : decodeSuccess(command, call);
}

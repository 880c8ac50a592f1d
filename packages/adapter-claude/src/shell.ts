import { ARGS, type Decoded, type ToolUse } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { previewIn, savedOutput } from "./saved-output.ts";

/** The most that Claude Code shows of a command's output, and so of an original that is recovered. */
export const MAX_SHOWN_BYTES = 30_000;

const EXIT_LINE = /^Exit code (\d{1,3})\n/;
const STOPPED = /^(?:Command timed out|\[Request interrupted)/m;

export interface ClaudeUse extends ToolUse {
  /** The tool's own record of the call, where it is known. */
  record?: unknown;
}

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
function decodeSuccess(command: string, { text, record: value }: ClaudeUse): Decoded {
  const record = shellRecord.safeParse(value).data;
  if (!record) return { result: { command, stdout: text, exitCode: null } };
  const { persistedOutputPath: path, persistedOutputSize: size } = record;
  const note = `\n${record.stderr.trim()}`;
  const stderr = note !== "\n" && text.endsWith(note) ? note : "";
  // All that follows a preview is Claude Code's own, such as a note that the command changed a file.
  const preview = path === undefined ? undefined : previewIn(text);
  const stdout = preview ?? text.slice(0, text.length - stderr.length);
  return {
    result: { command, stdout, stderr, ...endingOf(record) },
    cut: path !== undefined && preview ? savedOutput(path, size, preview) : undefined,
    tail: text.slice(stdout.length),
  };
}

export function decodeShell(use: ClaudeUse): Decoded | undefined {
  const command = ARGS.command.safeParse(use.args).data?.command;
  if (command === undefined) return undefined;
  return use.isError ? decodeFailure(command, use.text) : decodeSuccess(command, use);
}

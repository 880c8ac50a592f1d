import { ARGS, type Decoded, endsIn, savedFile, type ToolUse } from "@tof/adapter-kit/hook";

const EXIT_LINE = /\n\nCommand exited with code (\d{1,3})$/;
const CUT_NOTICE = /\n\n\[Showing [^\n\]]{1,200} Full output: ([^\n]{1,4096})\]$/;

export interface PiUse extends ToolUse {
  /** No other extension is loaded, so none can have redacted what pi saved of a long output. */
  isAlone: boolean;
}

/** An error without an exit line is a timeout, an abort or a shell that did not start. */
export function decodeShell({ args, text, isError, isAlone }: PiUse): Decoded | undefined {
  const command = ARGS.command.safeParse(args).data?.command;
  if (command === undefined) return undefined;
  // With some providers, the exit line is the model's only sign of failure.
  const [tail = "", code] = (isError && EXIT_LINE.exec(text)) || [];
  const stdout = text.slice(0, text.length - tail.length);
  const exitCode = code ? Number(code) : isError ? null : 0;
  const result = { command, stdout, exitCode, interrupted: exitCode === null };
  const [notice = "", path] = CUT_NOTICE.exec(stdout) ?? [];
  if (!path) return { result, tail };
  const endsAsShown = endsIn(stdout.slice(0, -notice.length));
  return { result, tail, cut: savedFile(path, stdout, (whole) => isAlone && endsAsShown(whole)) };
}

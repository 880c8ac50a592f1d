import { ARGS, type Decoded, savedFile, type ToolUse } from "@tof/adapter-kit/hook";

export interface CopilotUse extends ToolUse {
  /** Whether no other hook is loaded, so that none can have redacted what Copilot saved of a long output. */
  isAlone(): boolean;
}

/** The result of a command that is still running has no such line. */
const EXIT_LINE = /<shellId: [^\n>]{1,200} completed with exit code (\d{1,3})>$/;
const CUT_NOTICE = /^Output too large to read at once \([^\n)]{1,40}\)\. Saved to: (.+)\n.*\n\nPreview.*\n/;

function cutOf(text: string, isAlone: () => boolean): Decoded["cut"] {
  const [notice = "", path] = CUT_NOTICE.exec(text) ?? [];
  if (!path) return undefined;
  const preview = text.slice(notice.length).trimEnd();
  return savedFile(path, text, (whole) => preview !== "" && whole.startsWith(preview) && isAlone());
}

export function decodeShell({ args, text, isAlone }: CopilotUse): Decoded | undefined {
  const command = ARGS.command.safeParse(args).data?.command;
  if (command === undefined) return undefined;
  const [tail, code] = EXIT_LINE.exec(text) ?? [];
  if (!tail) return { result: { command, stdout: text, exitCode: null, interrupted: true } };
  const stdout = text.slice(0, -tail.length);
  return { result: { command, stdout, exitCode: Number(code) }, cut: cutOf(stdout, isAlone), tail };
}

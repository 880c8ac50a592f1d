import { type CallDecoders, callDecoder, type ResultEvent, savedFile } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

export const shellTools: CallDecoders = {
  bash: callDecoder(z.object({ command: z.string() }), ({ command }) => ({ tool: "shell", command })),
};

/** The result of a command that is still running has no such line. */
export const EXIT_LINE = /<shellId: [^\n>]{1,200} completed with exit code (\d{1,3})>$/;
const CUT_NOTICE = /^Output too large to read at once \([^\n)]{1,40}\)\. Saved to: (.+)\n.*\n\nPreview.*\n/;

function cutOf(text: string, isAlone: () => boolean): ResultEvent["cut"] {
  const [notice = "", path] = CUT_NOTICE.exec(text) ?? [];
  if (!path) return undefined;
  const preview = text.slice(notice.length).trimEnd();
  return savedFile(path, text, (whole) => preview !== "" && whole.startsWith(preview) && isAlone());
}

/**
 * `undefined` for a command that is still running.
 * @param isAlone Whether no other hook is loaded, so that none can have redacted what Copilot saved of a long output.
 */
export function shellResult(
  command: string,
  text: string,
  isAlone: () => boolean,
): Pick<ResultEvent, "result" | "cut"> | undefined {
  const [exitLine, code] = EXIT_LINE.exec(text) ?? [];
  if (!exitLine) return undefined;
  const stdout = text.slice(0, -exitLine.length);
  return { result: { command, stdout, exitCode: Number(code) }, cut: cutOf(stdout, isAlone) };
}

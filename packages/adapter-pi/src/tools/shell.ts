import { type CallDecoders, callDecoder, endsIn, type ResultEvent, savedFile } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

export const shellTools: CallDecoders = {
  bash: callDecoder(z.object({ command: z.string() }), ({ command }) => ({ tool: "shell", command })),
};

const EXIT_LINE = /\n\nCommand exited with code (\d{1,3})$/;
const CUT_NOTICE = /\n\n\[Showing [^\n\]]{1,200} Full output: ([^\n]{1,4096})\]$/;

export interface Delivery {
  text: string;
  isError: boolean;
  /** No other extension is loaded, so none can have redacted what pi saved of a long output. */
  isAlone: boolean;
}

export const exitLineOf = (text: string, isError: boolean): string[] => (isError && EXIT_LINE.exec(text)) || [];

/** An error without an exit line is a timeout, an abort or a shell that did not start. */
export function shellResult(
  command: string,
  { text, isError, isAlone }: Delivery,
): Pick<ResultEvent, "result" | "cut"> {
  const [exitLine = "", code] = exitLineOf(text, isError);
  const stdout = text.slice(0, text.length - exitLine.length);
  const [notice = "", path] = CUT_NOTICE.exec(stdout) ?? [];
  const exitCode = code ? Number(code) : isError ? null : 0;
  const result = { command, stdout, exitCode, interrupted: exitCode === null };
  if (!path) return { result };
  const endsAsShown = endsIn(stdout.slice(0, -notice.length));
  return { result, cut: savedFile(path, stdout, (whole) => isAlone && endsAsShown(whole)) };
}

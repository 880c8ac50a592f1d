import { resolve } from "node:path";
import { ARGS, type Decoded, endsIn, savedFile, type ToolUse } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

/** How a command ended. Version 2 has a status too, which is `running` for one in the background. */
const ending = z.object({
  status: z.optional(z.literal("completed")),
  exit: z.nullish(z.number()),
  truncated: z.boolean(),
});

const FIRST_NOTICE = /^\.\.\.output truncated\.\.\.\n\nFull output saved to: (.+)\n\n/;
const SECOND_NOTICE = /\n\[showing [^\n]{1,200}; full output saved to (.+)\]$/;

export interface OpenCodeUse extends ToolUse {
  metadata: unknown;
  /** No other plugin is loaded, so none can have redacted what the runtime saved of a long output. */
  isAlone: boolean;
}

/** `undefined` for a command that is still running, or whose end is told in an unknown way. */
export function decodeShell({ args, text, metadata, isAlone }: OpenCodeUse): Decoded | undefined {
  const command = ARGS.command.safeParse(args).data?.command;
  const ended = ending.safeParse(metadata).data;
  if (command === undefined || !ended) return undefined;
  const exitCode = ended.exit ?? null;
  const result = { command, stdout: text, exitCode, interrupted: exitCode === null };
  if (!ended.truncated) return { result };
  const [notice, path] = FIRST_NOTICE.exec(text) ?? SECOND_NOTICE.exec(text) ?? [];
  if (!notice || !path) return undefined;
  const endsAsShown = endsIn(text.replace(notice, ""));
  return { result, cut: savedFile(path, text, (whole) => isAlone && endsAsShown(whole)) };
}

const withWorkdir = z.object({ workdir: z.string() });

/** The folder in which a call ran. */
export const folderOf = (directory: string, args: unknown): string =>
  resolve(directory, withWorkdir.safeParse(args).data?.workdir ?? "");

import { resolve } from "node:path";
import { endsIn, type Hook, type PluginAnswer, type ResultEvent, savedFile } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

const args = z.object({ command: z.string(), workdir: z.nullish(z.string()) });

/** The two arguments of version 1's `tool.execute.after`, and the plugin's folder. */
const first = z.object({
  directory: z.string(),
  input: z.object({ tool: z.literal("bash"), sessionID: z.string(), args }),
  output: z.object({
    output: z.string(),
    metadata: z.object({ exit: z.nullable(z.number()), truncated: z.boolean() }),
  }),
});

/** Version 2's `execute.after` event, and the plugin's folder. */
const second = z.object({
  directory: z.string(),
  event: z.object({
    tool: z.literal("shell"),
    status: z.literal("completed"),
    sessionID: z.string(),
    input: args,
    result: z.object({
      content: z.tuple([z.object({ type: z.literal("text"), text: z.string() })], z.unknown()),
      metadata: z.object({ status: z.literal("completed"), exit: z.nullish(z.number()), truncated: z.boolean() }),
    }),
  }),
});

const FIRST_NOTICE = /^\.\.\.output truncated\.\.\.\n\nFull output saved to: (.+)\n\n/;
const SECOND_NOTICE = /\n\[showing [^\n]{1,200}; full output saved to (.+)\]$/;

interface Shell {
  session: string;
  directory: string;
  args: z.infer<typeof args>;
  text: string;
  exit: number | null | undefined;
  /** For a result that OpenCode has cut: the notice that names the file with the whole. */
  notice: RegExp | undefined;
  native: unknown;
}

function eventOf({ session, directory, args, text, exit, notice, native }: Shell): ResultEvent | undefined {
  const path = notice?.exec(text)?.[1];
  if (notice && !path) return undefined;
  return {
    kind: "result",
    session,
    cwd: resolve(directory, args.workdir ?? ""),
    result: { command: args.command, stdout: text, exitCode: exit ?? null, interrupted: exit == null },
    native,
    cut: notice && path ? savedFile(path, text, endsIn(text.replace(notice, ""))) : undefined,
  };
}

function decodeFirst(payload: unknown): ResultEvent | undefined {
  const parsed = first.safeParse(payload).data;
  if (!parsed) return undefined;
  const { directory, input, output } = parsed;
  const { exit, truncated } = output.metadata;
  const native = (payload as typeof parsed).output;
  const notice = truncated ? FIRST_NOTICE : undefined;
  return eventOf({ session: input.sessionID, directory, args: input.args, text: output.output, exit, notice, native });
}

function decodeSecond(payload: unknown): ResultEvent | undefined {
  const parsed = second.safeParse(payload).data;
  if (!parsed) return undefined;
  const { sessionID: session, input: args, result } = parsed.event;
  const { exit, truncated } = result.metadata;
  const native = (payload as typeof parsed).event.result;
  const notice = truncated ? SECOND_NOTICE : undefined;
  return eventOf({ session, directory: parsed.directory, args, text: result.content[0].text, exit, notice, native });
}

export const opencodeHook: Hook = {
  runtime: "opencode",
  maxShownBytes: 50_000,
  decode: (payload) => decodeFirst(payload) ?? decodeSecond(payload),
  encode: (_, text): PluginAnswer => ({ text }),
  warn: (warning): PluginAnswer => ({ warning }),
};

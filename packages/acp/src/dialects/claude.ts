import { contentText } from "../read/content.ts";
import { fieldsOf, stringOf } from "../read/json.ts";
import { type Write, write } from "../read/reading.ts";
import type { Update } from "../read/update.ts";
import type { Dialect } from "./dialect.ts";

/** How `rawOutput` starts when it is only a preview of long output. */
const PREVIEW = "<persisted-output>\n";
const CUT_NOTE = "[Output truncated (";
const EXIT_NOTE = /^Exit code ([1-9]\d{0,9})(?:\n|$)/;

/** Snapshots for a client that advertises terminal output; otherwise a plain `rawOutput` and fenced `content`. */
export const claude: Dialect<"claude"> = {
  name: "claude",
  terminalOutput: "snapshot",
  recognises: ({ meta }) => "claudeCode" in meta || "_claude/model" in meta,
  isShell: ({ meta }) => fieldsOf(meta.claudeCode).toolName === "Bash",
  read(update, common) {
    const stdout = output(update, common.stdout);
    if (!stdout) return { ...common, stdout };
    // The text of a call that succeeded is all the command's own, whatever it starts with.
    const exit = update.finalStatus === "failed" ? EXIT_NOTE.exec(stdout.text)?.[1] : undefined;
    return {
      ...common,
      stdout: { ...stdout, truncated: isCut(stdout.text) },
      embeddedExit: exit === undefined ? undefined : Number(exit),
    };
  },
};

function output({ fields, meta, finalStatus }: Update, common: Write | undefined): Write | undefined {
  const terminal = write("snapshot", fieldsOf(meta.terminal_output).data);
  if (terminal) return terminal;
  const content = contentText(fields.content) ?? "";
  const fenced = unfenced(content);
  const raw = stringOf(fields.rawOutput);
  if (raw?.startsWith(PREVIEW)) return write("fallback", fenced ?? raw);
  if (raw !== undefined) return write("snapshot", raw);
  // `toolResponse` is the output before any hook replaced it. The same text, or its replacement, follows.
  if (!common) return write("fallback", fieldsOf(fieldsOf(meta.claudeCode).toolResponse).stdout);
  if (common.kind !== "content") return common;
  // Until the end, content without a fence is the command's description.
  return write("content", fenced ?? (finalStatus && content));
}

function unfenced(content: string): string | undefined {
  const [opening, fence] = /^(`{3,64})\w{0,16}\n/.exec(content) ?? [];
  const closing = `\n${fence}`;
  return opening && content.endsWith(closing) ? content.slice(opening.length, -closing.length) : undefined;
}

const isCut = (text: string): boolean =>
  text.startsWith(PREVIEW) || (text.endsWith("]") && text.startsWith(CUT_NOTE, text.lastIndexOf("\n") + 1));

import { contentTexts } from "../read/content.ts";
import { fieldsOf, isObject } from "../read/json.ts";
import { type Write, write } from "../read/reading.ts";
import type { Update } from "../read/update.ts";
import type { Dialect } from "./dialect.ts";

const EXIT_NOTE = /^Exited with code -?\d+$/;

/** Cumulative `content`. Version 1 ends with `rawOutput.output`, version 2 with `content` alone. */
export const opencode: Dialect<"opencode"> = {
  name: "opencode",
  recognises: ({ rawOutput }) => isObject(rawOutput.metadata) || typeof rawOutput.error === "string",
  isShell: ({ rawOutput }) => "exit" in fieldsOf(rawOutput.metadata),
  exitCode: ({ rawOutput }) => fieldsOf(rawOutput.metadata).exit,
  read(update, common) {
    const stdout = output(update, common.stdout);
    const truncated = fieldsOf(update.rawOutput.metadata).truncated === true;
    return { ...common, stdout: stdout && { ...stdout, truncated } };
  },
};

function output({ fields, rawOutput }: Update, common: Write | undefined): Write | undefined {
  if (common && common.kind !== "content" && common.kind !== "fallback") return common;
  const inMetadata = write("aggregate", fieldsOf(rawOutput.metadata).output);
  // When the tool itself fails, `content` repeats its message, which must not replace what the command printed.
  if (rawOutput.error) return inMetadata ?? write("fallback", rawOutput.error);
  if (common?.kind !== "content") return inMetadata ?? common;
  if (!isObject(rawOutput.metadata)) return common;
  const [printed = "", ...notes] = contentTexts(fields.content);
  const lines = notes.filter((note) => !EXIT_NOTE.test(note)).join("\n");
  const gap = lines && printed && !printed.endsWith("\n") ? "\n" : "";
  return write("aggregate", printed + gap + lines);
}

import { recoverPage } from "@tof/pipeline";
import * as z from "zod/mini";
import { defineTool, optionalCount, optionalFlag, optionalText, READS, RECOVER_TOOL } from "../tool.ts";

/** Room for the notes below a page. */
const RESERVED_BYTES = 600;

export const recoverOutput = defineTool({
  name: RECOVER_TOOL,
  description:
    "Get the original of a shortened answer by the handle in its footer: whole, lines (10-40), or lines that hold the literal text grep (several: one a line).",
  input: {
    handle: z.string(),
    lines: optionalText,
    grep: optionalText,
    ignoreCase: optionalFlag,
    context: optionalCount(0),
  },
  annotations: READS,
  run: async (input, { host, cwd, tool, answerLimit }) => ({
    text: recoverPage(host, cwd, input, tool, answerLimit.bytes - RESERVED_BYTES),
  }),
});

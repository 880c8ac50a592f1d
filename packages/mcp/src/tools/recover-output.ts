import { recoverPage } from "@tof/pipeline";
import * as z from "zod/mini";
import { RECOVER_TOOL } from "../answer/store.ts";
import { defineTool, optionalText, READS } from "../tool.ts";

export const recoverOutput = defineTool({
  name: RECOVER_TOOL,
  description:
    "Get the original of a shortened answer by the handle in its footer: whole, lines (10-40), or lines that hold the text grep.",
  input: { handle: z.string(), lines: optionalText, grep: optionalText },
  annotations: READS,
  run: async (input, { host, tool }) => ({ text: recoverPage(host, process.cwd(), input, tool) }),
});

import type { Tool as Listed } from "@modelcontextprotocol/server";
import { countLines } from "@tof/core/internal";
import { messageOf } from "@tof/pipeline";
import * as z from "zod/mini";
import en from "zod/v4/locales/en.js";
import { capped } from "./answer/cap.ts";
import { joinLines } from "./answer/view.ts";
import type { Call } from "./call.ts";
import type { Answer, Tool } from "./tool.ts";
import { filteredGrep } from "./tools/filtered-grep.ts";
import { filteredRead } from "./tools/filtered-read.ts";
import { filteredShell } from "./tools/filtered-shell.ts";
import { metricsSummary } from "./tools/metrics-summary.ts";
import { recoverOutput } from "./tools/recover-output.ts";
import { smartAdb } from "./tools/smart-adb.ts";
import { smartGit } from "./tools/smart-git.ts";
import { smartTest } from "./tools/smart-test.ts";

const TOOLS = [filteredShell, filteredRead, filteredGrep, smartTest, smartGit, smartAdb, metricsSummary, recoverOutput];

/** Keywords that cost tokens and tell a model nothing. The input is still checked against them. */
const UNLISTED = ["$schema", "additionalProperties", "minimum", "exclusiveMinimum", "maximum", "minLength", "pattern"];

export const listTools = (): Listed[] =>
  TOOLS.map(({ name, description, input, annotations }) => {
    const schema = JSON.stringify(z.toJSONSchema(z.object(input)), (key, value) =>
      // An argument of such a name has an object for its value.
      UNLISTED.includes(key) && typeof value !== "object" ? undefined : value,
    );
    return { name, description, inputSchema: JSON.parse(schema), annotations };
  });

const MAX_NAMES_LENGTH = 200;

export async function callTool(input: Record<string, unknown>, call: Call): Promise<Required<Omit<Answer, "trailer">>> {
  const tool = TOOLS.find(({ name }) => name === call.tool);
  // Some models fill what they leave out with null.
  const given = Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
  const answer = await runTool(tool, given, call).catch((error): Answer => ({ text: messageOf(error), isError: true }));
  const trailer = joinLines(answer.trailer, tool && noteOnIgnored(tool, given));
  const { bytes, lines = Number.POSITIVE_INFINITY } = call.answerLimit;
  const text = capped(call, answer.text, bytes - Buffer.byteLength(trailer), lines - countLines(trailer));
  return { text: trailer ? joinLines(text, trailer) : text, isError: !!answer.isError };
}

async function runTool(tool: Tool | undefined, given: Record<string, unknown>, call: Call): Promise<Answer> {
  if (!tool)
    throw new Error(`There is no tool ${call.tool}. Choose from: ${TOOLS.map(({ name }) => name).join(", ")}.`);
  const parsed = z.object(tool.input).safeParse(given, { error: en().localeError });
  if (parsed.success) return tool.run(parsed.data, call);
  throw new Error(parsed.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join("\n"));
}

function noteOnIgnored({ name, input }: Tool, given: Record<string, unknown>): string | false {
  const unknown = Object.keys(given).filter((key) => !Object.hasOwn(input, key));
  const names = unknown.map((key) => JSON.stringify(key)).join(", ");
  const known = Object.keys(input).join(", ");
  return unknown.length > 0 && `[tof: ignored ${names.slice(0, MAX_NAMES_LENGTH)}. ${name} takes: ${known}]`;
}

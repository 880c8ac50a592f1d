import type { Tool as Listed } from "@modelcontextprotocol/sdk/types.js";
import { countLines } from "@tof/core";
import { messageOf, recordMetric } from "@tof/pipeline";
import * as z from "zod/mini";
import en from "zod/v4/locales/en.js";
import { settingsAt } from "./answer/settings.ts";
import { type Answer, type Call, RUNTIME } from "./tool.ts";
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
const UNLISTED = ["$schema", "additionalProperties", "minimum", "maximum", "minLength"];

export const listTools = (): Listed[] =>
  TOOLS.map(({ name, description, input, annotations }) => {
    const schema = JSON.stringify(z.toJSONSchema(z.object(input)), (key, value) =>
      UNLISTED.includes(key) ? undefined : value,
    );
    return { name, description, inputSchema: JSON.parse(schema), annotations };
  });

export async function callTool(input: Record<string, unknown>, call: Call): Promise<Answer> {
  const tool = TOOLS.find(({ name }) => name === call.tool);
  if (!tool)
    return {
      text: `There is no tool ${call.tool}. Choose from: ${TOOLS.map(({ name }) => name).join(", ")}.`,
      isError: true,
    };
  // Some models fill what they leave out with null.
  const given = Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
  const parsed = z.object(tool.input).safeParse(given, { error: en().localeError });
  if (!parsed.success)
    return {
      text: parsed.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join("\n"),
      isError: true,
    };
  try {
    const answer = await tool.run(parsed.data, call);
    record(answer, call);
    return answer;
  } catch (error) {
    return { text: messageOf(error), isError: true };
  }
}

function record({ text, measured }: Answer, { host, tool }: Call): void {
  if (!measured) return;
  const { config, problem } = settingsAt(host, measured.cwd);
  if (problem || !config.metrics.enabled) return;
  const { raw, outcome = "replaced", reason, profiles = [] } = measured;
  // Without tof the agent would get a status line and a cap too, so an untouched answer saves nothing and costs nothing.
  const before = outcome === "replaced" ? raw : text;
  const sizes = {
    bytesIn: Buffer.byteLength(before),
    bytesOut: Buffer.byteLength(text),
    linesIn: countLines(before),
    linesOut: countLines(text),
  };
  recordMetric(host, { runtime: RUNTIME, tool, outcome, reason, profiles, ...sizes });
}

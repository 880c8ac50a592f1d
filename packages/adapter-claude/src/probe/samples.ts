/** A call of each kind that tof shortens at its default settings. */
import type { PlayedCall } from "./stand-in.ts";

const lines = (count: number, line: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => line(at + 1)).join("\n");

const FOLDER = "services/billing/src/invoices/templates";
const LOG = `${"waiting for the database\n".repeat(200)}error: this line must stay`;

/** The first lines of a source file that no other `name` shares. */
export const readOf = (name: string, count: number): PlayedCall => ({
  tool: "Read",
  input: { file_path: `/${FOLDER}/${name}.ts`, limit: count },
  content: lines(count, (line) => `${line}\texport const ${name}Rate${line} = rateFor(${line * 7});`),
});

export const SAMPLES: Record<string, PlayedCall> = {
  commands: { tool: "Bash", input: { command: "npx tof-doctor --run" }, content: LOG },
  "failed commands": {
    tool: "Bash",
    input: { command: "npx tof-doctor --fail" },
    content: `Exit code 1\n${LOG}`,
    isError: true,
  },
  reads: readOf("tax", 300),
  searches: {
    tool: "Grep",
    input: { pattern: "total" },
    content: lines(90, (hit) => `${FOLDER}/part-${Math.ceil(hit / 10)}.ts:${hit}:const total${hit} = 0;`),
  },
  listings: { tool: "Glob", input: { pattern: "**/*.ts" }, content: lines(90, (file) => `${FOLDER}/part-${file}.ts`) },
  "web pages": { tool: "WebFetch", input: { url: "https://example.com/status" }, content: `status\n${LOG}` },
  "MCP answers": { tool: "mcp__doctor__log", input: {}, content: [{ type: "text", text: `log\n${LOG}` }] },
};

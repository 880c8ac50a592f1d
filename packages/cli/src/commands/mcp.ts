import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { layoutOf, SERVER_NAME } from "@tof/adapter-kit";
import type { AnswerLimit, serve } from "@tof/mcp";
import { resolvePaths } from "@tof/pipeline";
import type { Command } from "commander";
import { version } from "../../package.json";
import { loadAdapters } from "../adapters.ts";
import { BUNDLE_DIR } from "../own-command.ts";
import { printError, printJson } from "../terminal/print.ts";

export function addMcp(program: Command): void {
  program
    .command("mcp")
    .description("serve filtered tools to an MCP client, on standard input and output")
    .option("--print-config", "print the entry for a client's settings")
    .action(async ({ printConfig }: { printConfig?: boolean }) => {
      if (printConfig) return printEntry();
      if (process.stdin.isTTY) printError("waiting for an MCP client. For its settings: tof mcp --print-config");
      // A bundle of its own, so that no other command pays for loading the SDK and the parsers.
      const server = createRequire(__filename)(join(BUNDLE_DIR, "mcp.cjs")) as { serve: typeof serve };
      server.serve(version, await answerLimits());
    });
}

async function answerLimits(): Promise<Map<string, AnswerLimit>> {
  const limits = (await loadAdapters()).adapters.flatMap(({ answerLimit }) => answerLimit ?? []);
  return new Map(limits.map(({ client, ...limit }) => [client, limit]));
}

/** Whole paths, since a desktop client may not have the shell's PATH. */
function printEntry(): void {
  const { cli } = layoutOf(resolvePaths(process.env));
  const entry = existsSync(cli)
    ? { command: cli, args: ["mcp"] }
    : { command: process.execPath, args: [join(BUNDLE_DIR, "tof.cjs"), "mcp"] };
  printJson({ mcpServers: { [SERVER_NAME]: entry } });
  if (entry.args[0]?.includes("_npx")) printError("this path is in npx's cache. For a lasting one, install tof first.");
}

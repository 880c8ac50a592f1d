import { AGENTS } from "@tof/acp";
import type { Command, Option } from "commander";
import { type NormalizeOptions, normalizeFrames } from "../acp/normalize.ts";
import { proxy } from "../acp/proxy.ts";
import { choice } from "../options.ts";

const agentOption = (): Option =>
  choice("--agent <name>", "whose frames these are; by default the frames tell", AGENTS);

export function addAcp(program: Command): void {
  const acp = program
    .command("acp")
    .description("one shell result from every Agent Client Protocol agent")
    .enablePositionalOptions();

  acp
    .command("normalize")
    .description("read JSON-RPC frames as JSON Lines, and print one line per shell call")
    .argument("[file]", "the frames; standard input if left out or -")
    .addOption(agentOption())
    .option("--summary", "print the exit and the byte counts, without the text")
    .addHelpText("after", "\nExample:\n  tof acp normalize --summary frames.jsonl")
    .action(async (file: string | undefined, options: NormalizeOptions, command: Command) => {
      if (file === undefined && process.stdin.isTTY) command.error("error: name a file of frames, or pipe them in");
      await normalizeFrames(file === "-" ? undefined : file, options);
    });

  acp
    .command("proxy")
    .description("run an agent, and add the normalised result to its shell updates")
    .usage("[options] -- <program> [arguments...]")
    .argument("<program>", "the agent")
    .argument("[arguments...]", "passed to it as they are")
    .addOption(agentOption())
    .passThroughOptions()
    .addHelpText(
      "after",
      "\nThis changes what the client gets, not what the model reads.\n\nExample:\n  tof acp proxy -- opencode acp",
    )
    .action((agent: string, args: string[], options: Pick<NormalizeOptions, "agent">) =>
      proxy(agent, args, options.agent),
    );
}
